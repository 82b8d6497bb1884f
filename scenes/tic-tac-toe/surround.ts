import { darker, lighter, mix, repeat } from '../kit/stage/art';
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
  row,
  scatter,
  shape,
  stars,
  type Area,
} from '../kit/surround/parts';
import { HORIZON } from './layout';
import type { TicTacToeTuning } from './tuning';

const INK = '#33203f';
const CREAM = '#fff6e0';

/** The rest of the beach. No starfish or rings lie about, since those are the marks. */
export default function surround(tuning: TicTacToeTuning, area: Area): string {
  const { skyColor, seaColor, sandColor, crossColor, ringColor } = tuning;
  const damp = darker(sandColor, 0.2);
  const dusk = mix(skyColor, INK, 0.45);
  const shadow = oval(4, 30, 44, 7, damp, 0.6);
  const parasol = (color: string): string =>
    shape('M-34 20h70l12 22h-94z', lighter(seaColor, 0.3)) +
    line('M-20 22l-5 18M2 22v18m20-18l5 18', CREAM, 4) +
    put(
      -6,
      26,
      line('M0 0v-78', '#8a5a3b', 3.5) +
        shape('M-48-44a50 42 0 0 1 96 0q-16-9-32 0-16-9-32 0-16-9-32 0', color) +
        shape('M-16-44Q-14-68 0-74q14 6 16 30-16-9-32 0', CREAM),
      1,
      10,
    );
  const castle =
    shadow +
    line('M0-26v-24', INK, 1.5) +
    shape('M0-51l18 6-18 6z', crossColor) +
    shape(
      'M-38 30l3-40h6v6h6v-6h6v14h4v-32h7v6h4v-6h4v6h4v-6h7V4h4v-14h6v6h6v-6h6l3 40z',
      mix(sandColor, '#b8702f', 0.45),
    ) +
    shape('M-8 30V19a8 8 0 0 1 16 0v11zM-3-4v-9h6v9zM-29 14V6h5v8zm53 0V6h5v8z', '#7a4420', 0.7);
  const bucket =
    oval(4, 22, 30, 5, damp, 0.6) +
    line('M-22-8c0-26 32-26 32 0', CREAM, 2.5) +
    shape('M-23-8h34L6 22h-24z', ringColor) +
    line('M-23-8h34', lighter(ringColor, 0.4), 5) +
    put(
      24,
      20,
      line('M0-10v-26m-5 0H5', crossColor, 3.5) + shape('M-7-14H7v10q-7 12-14 0z', crossColor),
      1,
      14,
    );
  const shell = (color: string): string =>
    shape('M-5 12h10L3 7q14-6 10-14Q0-19-13-7-17 1-3 7z', color) +
    line(
      'M-5 12h10L3 7q14-6 10-14Q0-19-13-7-17 1-3 7zM0 7v-18M-2 7-8-8M2 7 8-8',
      darker(color, 0.35),
      1.6,
    );
  const shells = put(-14, -6, shell('#ffd9e0'), 1, -20) + put(18, 14, shell('#d9c8ff'), 0.7, 30);
  const crab =
    line(
      'M-12 4l-11 6m13-2l-7 9M12 4l11 6M10 8l7 9M-12-2l-10-10M12-2l10-10M-5-6v-8M5-6v-8',
      darker(crossColor, 0.2),
      2.5,
    ) +
    oval(0, 2, 16, 11, crossColor) +
    shape(
      'M-22-10c-10-2-8-14-3-15l2 8 5-6c4 4 3 12-4 13M22-10c10-2 8-14 3-15l-2 8-5-6c-4 4-3 12 4 13',
      crossColor,
    ) +
    line('M-5-15h.1M5-15h.1', '#fff', 8) +
    line('M-5-15h.1M5-15h.1M-4 3q4 4 8 0', INK, 2.6);
  const footprints = repeat(4, (at) =>
    put(
      at * 17 - 26,
      20 - at * 10 - (at % 2) * 14,
      oval(0, 0, 7, 3.5, damp) + disc(-10, 0, 2.6, damp),
      1,
      -30,
    ),
  );
  const things = [parasol(crossColor), shells, castle, crab, bucket, parasol(skyColor), footprints];
  const isle =
    shape('M-55 1q50-28 110 0z', dusk) +
    line('M-4-8q-2-24 10-40', dusk, 5) +
    put(
      6,
      -48,
      repeat(5, (at) => put(0, 0, shape('M0 0q16-15 33 2Q16-2 0 0', dusk), 1, at * 48 - 190)),
    );
  const boat = shape('M-18 8h36l-7 8h-23z', dusk) + shape('M2 6v-38L19 6zM-2 6v-28L-15 6z', CREAM);
  const shore = (y: number): string => ridge(area, y, 140, 'q35 24 70 0 35 16 70 0');
  return [
    fade('sky', 0, HORIZON, skyColor, mix(skyColor, '#ff7d7d', 0.7), '#ffc078'),
    fade('dusk', -300, 0, darker(skyColor, 0.5), skyColor),
    fade('sea', HORIZON, 150, mix(seaColor, skyColor, 0.5), seaColor, lighter(seaColor, 0.3)),
    band(area, 'url(#sky)'),
    band(area, 'url(#dusk)', area.top, 0),
    stars(area, 10),
    clouds(area, -30, '#ff9d9d', 0.25),
    band(area, 'url(#sea)', HORIZON),
    row(area, HORIZON, 170, (_, turn) => inTurn(turn, [isle, boat])),
    row(area, 108, 74, (random) =>
      line(`M-20 ${random.integer(-10, 10)}h26m9 0h6`, '#ffe7b0', 2.5, 0.5),
    ),
    line(shore(139), CREAM, 12),
    shape(shore(140), darker(sandColor, 0.17)),
    shape(shore(154), sandColor),
    scatter(area, 40, () => disc(0, 0, 1.3, damp), { from: 175 }),
    scatter(area, 124, (_, turn) => inTurn(turn, things), { from: 205, stray: 0.1 }),
  ].join('');
}
