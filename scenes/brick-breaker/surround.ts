import type { Random } from '../kit/run/random';
import { darker, lighter, mix, repeat } from '../kit/stage/art';
import {
  band,
  clouds,
  disc,
  fade,
  inTurn,
  line,
  put,
  row,
  scatter,
  shape,
  SPARKLE,
  stars,
  tiles,
  type Area,
} from '../kit/surround/parts';
import type { BrickTuning } from './tuning';

const LAMP = '#ffd166';
const CAT = 'M-9 0q-3-14 3-20l-1-12 6 4h5l6-4-1 12q4 8 1 16 9 0 7-12 8 16-8 16z';

function tower(random: Random, height: number, fill: string, lit: number, roof: string): string {
  const pane = (at: number): string =>
    shape(
      `M${-22 + (at % 3) * 17} ${16 - height + Math.floor(at / 3) * 24}h10v13h-10z`,
      LAMP,
      random.chance(0.35) ? lit : 0.05,
    );
  return (
    put(0, -height, roof) +
    shape(`M-31 0V${7 - height}h-3v-7h68v7h-3V0z`, fill) +
    repeat(Math.floor(height / 24 - 0.5) * 3, pane)
  );
}

/** The city's taller towers, and the building whose roof the paddle is on. */
export default function surround(tuning: BrickTuning, area: Area): string {
  const { skyColor, topBrickColor, paddleColor } = tuning;
  const { height } = area;
  const [far, near] = [mix(skyColor, topBrickColor, 0.14), darker(skyColor, 0.42)];
  const roofs = [
    line('M-10 0l3-14m17 14L7-14', near, 3) + shape('M-14-12v-24L0-46l14 10v24z', near),
    line('M0 0v-46m-9 20H9m-14-9H5', near, 2.5) +
      disc(0, -48, 10, topBrickColor, 0.2) +
      disc(0, -48, 3, topBrickColor),
    line('M-14 0v-10M14 0v-10', near, 3) +
      shape('M-27-8v-34h54v34z', near) +
      line('M-23-12v-26h46v26z', paddleColor, 2, 0.7) +
      put(0, -25, shape(SPARKLE, topBrickColor), 1.7),
    shape(CAT, near) + line('M-3-22h.1M4-22h.1', LAMP, 2.5),
  ];
  const wall = mix(darker(skyColor, 0.25), topBrickColor, 0.1);
  const window = (random: Random): string =>
    shape('M-17 24v-34a17 17 0 0 1 34 0v34z', random.chance(0.5) ? mix(wall, LAMP, 0.6) : near) +
    line('M0-27v51M-17-4h34', wall, 3) +
    line('M-21 26h42', lighter(wall, 0.2), 5);
  return [
    fade(
      'sky',
      0,
      height,
      darker(skyColor, 0.2),
      lighter(skyColor, 0.04),
      mix(skyColor, topBrickColor, 0.55),
    ),
    tiles('bricks', 36, 24, line('M0 0h36M0 12h36M9 0v12m18 0v12', near, 1.5, 0.4)),
    band(area, 'url(#sky)'),
    stars(area, height * 0.6),
    clouds(area, height * 0.35, lighter(skyColor, 0.3), 0.4),
    row(area, height, 55, (random) =>
      tower(random, random.between(0.4, 0.68) * height, far, 0.22, ''),
    ),
    row(area, height, 76, (random, turn) =>
      tower(random, random.between(0.2, 0.48) * height, near, 0.75, inTurn(turn, roofs)),
    ),
    band(area, wall, height),
    band(area, 'url(#bricks)', height),
    scatter(area, 84, window, { from: height, stray: 0 }),
    band(area, lighter(wall, 0.15), height, height + 9),
  ].join('');
}
