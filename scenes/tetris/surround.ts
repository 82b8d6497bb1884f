import type { Random } from '../kit/run/random';
import { darker, glow, lighter, mix, repeat } from '../kit/stage/art';
import {
  band,
  clouds,
  disc,
  fade,
  inTurn,
  line,
  oval,
  put,
  row,
  shape,
  stars,
  tiles,
  type Area,
} from '../kit/surround/parts';
import { FLOOR } from './layout';
import type { TetrisTuning } from './tuning';

const LAMP = '#ffd98a';
const ROOFS = ['l38-36 38 36', 'h9a29 32 0 0 1 58 0h9', 'h10v-14h14v-14h28v14h14v14h10'];

function house(random: Random, height: number, fill: string, lit: number): string {
  const pane = (at: number): string =>
    shape(
      `M${-22 + (at % 2) * 30} ${34 - height + Math.floor(at / 2) * 40}v-14a7 7 0 0 1 14 0v14z`,
      LAMP,
      random.chance(0.5) ? lit : 0.08,
    );
  return (
    shape(`M-38 0V${-height}${random.pick(ROOFS)}V0z`, fill) +
    repeat(Math.floor(height / 40 - 1) * 2, pane) +
    shape('M-10 0v-22a10 10 0 0 1 20 0V0z', '#000', 0.3)
  );
}

/** The town round the building site, with lanterns strung over its square. */
export default function surround(tuning: TetrisTuning, area: Area): string {
  const { skyColor, frameColor, colorI, colorT, colorZ, colorS } = tuning;
  const dusk = mix(skyColor, '#e8738a', 0.55);
  const colors = [colorI, colorT, colorZ, colorS];
  const far = mix(skyColor, dusk, 0.3);
  const clockTower =
    shape('M-26 0v-390h-6L0-462l32 72h-6V0z', mix(skyColor, dusk, 0.55)) +
    disc(0, -360, 17, LAMP, 0.75) +
    line('M0-371v11l7 5', far, 2.5);
  const lanterns = (_: Random, turn: number): string =>
    line('M-75 0Q0 50 75 0', frameColor, 1.5, 0.7) +
    repeat(3, (at) =>
      put(
        at * 46 - 46,
        at === 1 ? 35 : 26,
        disc(0, 0, 24, 'url(#lamp)') +
          oval(0, 0, 8, 9.5, inTurn(turn * 3 + at, colors)) +
          line('M-3-10h6m-6 20h6', frameColor, 2.5) +
          oval(0, 0, 3, 7, '#fff', 0.4),
      ),
    );
  const cobble = (x: number, y: number): string =>
    line(`M${x} ${y}h16`, lighter(skyColor, 0.08), 12);
  return [
    fade('sky', 0, area.height, darker(skyColor, 0.2), skyColor, mix(skyColor, dusk, 0.8), dusk),
    glow('lamp', LAMP, 0.35),
    tiles('cobbles', 32, 32, cobble(8, 8) + cobble(-8, 24) + cobble(24, 24)),
    band(area, 'url(#sky)'),
    stars(area, 320),
    clouds(area, 260, dusk, 0.3),
    put(-108, FLOOR, clockTower),
    row(area, FLOOR - 1, 62, (random) =>
      put(0, 0, house(random, random.integer(250, 380), far, 0.3), 0.8),
    ),
    row(area, FLOOR, 80, (random, turn) =>
      house(
        random,
        random.integer(110, 210),
        mix(darker(skyColor, 0.35), inTurn(turn, colors), 0.16),
        0.85,
      ),
    ),
    row(area, 56, 150, lanterns),
    area.top < -40 ? row(area, -90, 150, lanterns) : '',
    band(area, darker(skyColor, 0.3), FLOOR),
    band(area, 'url(#cobbles)', FLOOR),
    band(area, darker(frameColor, 0.3), FLOOR, FLOOR + 16),
    band(area, frameColor, FLOOR, FLOOR + 5),
  ].join('');
}
