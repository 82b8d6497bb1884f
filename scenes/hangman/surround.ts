import { darker, lighter, mix } from '../kit/stage/art';
import {
  band,
  clouds,
  disc,
  fade,
  inTurn,
  line,
  oval,
  put,
  ridge,
  rosette,
  row,
  scatter,
  shape,
  type Area,
} from '../kit/surround/parts';
import type { HangmanTuning } from './tuning';

const CREAM = '#fff8e8';
const BARK = '#7a4f33';

function tree(leaves: string, fruit: string): string {
  return (
    oval(0, 0, 30, 6, '#000', 0.12) +
    line('M0 0v-50m0 22l12-14', BARK, 10) +
    shape('M-26-36c-32-6-24-46-4-46 0-44 60-44 60 0 20 0 28 40-4 46z', darker(leaves, 0.25)) +
    line('M-18-82q4-17 19-19', leaves, 5) +
    line('M-24-56h.1M10-76h.1M24-54h.1M-2-52h.1', fruit, 7)
  );
}

/** The rest of the park, with a meadow in front. */
export default function surround(tuning: HangmanTuning, area: Area): string {
  const { skyColor, hillColor, balloonColor, bearColor, panelColor } = tuning;
  const haze = lighter(skyColor, 0.75);
  const stem = darker(hillColor, 0.35);
  const flower = (x: number, y: number, color: string): string =>
    line(`M${x / 3} 14Q${x} 4 ${x} ${y}`, stem, 2) +
    put(x, y, rosette(5, disc(0, -5.5, 4, color)) + disc(0, 0, 3, '#ffd23f'));
  const flowers = (color: string): string =>
    flower(-16, -10, color) + flower(0, -24, CREAM) + flower(16, -8, color);
  const picnic =
    shape('M-34-14h68l14 38h-96z', CREAM) +
    shape('M-22-14h14l-3 38h-20zM8-14h14l9 38H11z', balloonColor, 0.55) +
    shape('M-37-6h74l3 8h-80zM-43 10h86l3 8h-92z', balloonColor, 0.55) +
    line('M-11-12c0-22 22-22 22 0', BARK, 3) +
    shape('M-17-14h34L13 6h-26z', bearColor) +
    line('M-15-8h30M-13-1h26', BARK, 1.5);
  const bench =
    oval(0, 21, 42, 5, '#000', 0.12) +
    line('M-28-24v44M28-24v44', panelColor, 4) +
    line('M-35-20h70M-35-9h70M-39 5h78', bearColor, 8);
  const bush =
    shape('M-30 16c-16-4-12-28 4-26 2-22 34-24 40-4 20-6 30 26 12 30z', darker(hillColor, 0.22)) +
    line('M-20 2h.1M-4-10h.1M6 5h.1M22-2h.1', CREAM, 5);
  const kite =
    line('M0 30q-16 20 0 36t-8 40', CREAM, 1.5) +
    shape('M0-28l22 22L0 30-22-6z', '#ffd23f') +
    shape('M0-28l22 22h-44L0 30zM-15 44l14 8v-9l-14 9zM-3 74l14 8v-9l-14 9z', balloonColor);
  const duck =
    shape('M-12-4q10 4 14-2a7 7 0 1 1 10 0q2 14-12 14-11 0-12-12', '#ffe066') +
    shape('M13-14l7 3-7 2z', '#ff8a3c') +
    disc(9, -13, 1.3, panelColor);
  const ducks =
    oval(0, 8, 48, 17, lighter(hillColor, 0.45)) +
    oval(0, 9, 44, 14, skyColor) +
    put(12, 4, duck) +
    put(-18, 8, duck, 0.6);
  const meadow = [
    flowers(balloonColor),
    bush,
    picnic,
    flowers('#c9a7ff'),
    bush,
    bench,
    flowers('#ffc2dc'),
    ducks,
  ];
  return [
    fade('sky', 0, 240, skyColor, haze),
    fade('grass', 220, area.height, hillColor, darker(hillColor, 0.14)),
    band(area, 'url(#sky)'),
    clouds(area, 110, '#fff', 0.85),
    put(-84, 52, kite, 0.85, 18),
    shape(ridge(area, 178, 540, 'q70-50 160-8t200 4q100-50 180 4'), mix(hillColor, haze, 0.6)),
    shape(ridge(area, 206, 540, 'q110-44 240-6t300 6'), mix(hillColor, haze, 0.25)),
    shape(ridge(area, 218, 540, 'q270 16 540 0'), 'url(#grass)'),
    row(area, 262, 22, () => shape('M-4 0v-26l4-6 4 6V0zM-11-21h22v4h-22zm0 11h22v4h-22z', CREAM)),
    row(area, 286, 130, (random) =>
      put(random.integer(-8, 8), 0, tree(hillColor, balloonColor), random.between(0.85, 1.2)),
    ),
    scatter(area, 44, () => line('M0 0l-4-6m4 6v-9m0 9l4-6', stem, 1.5, 0.4), { from: 280 }),
    scatter(area, 118, (_, turn) => inTurn(turn, meadow), { from: 335, stray: 0.12 }),
  ].join('');
}
