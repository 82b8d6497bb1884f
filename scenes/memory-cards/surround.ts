import type { Random } from '../kit/run/random';
import { darker, lighter } from '../kit/stage/art';
import {
  band,
  disc,
  inTurn,
  line,
  oval,
  put,
  ridge,
  rosette,
  row,
  scatter,
  shape,
  tiles,
  type Area,
} from '../kit/surround/parts';
import { HEADER } from './layout';
import type { MemoryTuning } from './tuning';

const CREAM = '#fff6e3';
const SILVER = '#cfd6e0';

function plate(radius: number, rim: string): string {
  return (
    disc(3, 6, radius, '#000', 0.22) +
    disc(0, 0, radius, CREAM) +
    rosette(14, disc(radius - 5, 0, 1.8, rim)) +
    disc(0, 0, radius - 11, darker(CREAM, 0.08))
  );
}

/** The rest of the tea table. Nothing on it is also on a card. */
export default function surround(tuning: MemoryTuning, area: Area): string {
  const { clothColor, backColor, matchColor, rivalColor } = tuning;
  const cup = (color: string): string =>
    plate(42, color) +
    line('M20 0h15', darker(color, 0.15), 9) +
    disc(0, 0, 25, color) +
    disc(0, 0, 20, CREAM) +
    disc(0, 0, 17, '#9a5526') +
    line('M-11-3q2-7 9-8', '#fff', 2.5, 0.5);
  const teapot =
    disc(3, 7, 38, '#000', 0.22) +
    line('M30 0h26', darker(backColor, 0.25), 10) +
    shape('M-30-12l-29 8v8l29 8z', darker(backColor, 0.12)) +
    disc(0, 0, 38, backColor) +
    rosette(10, disc(29, 0, 3.2, CREAM)) +
    disc(0, 0, 20, darker(backColor, 0.3)) +
    disc(0, 0, 18, lighter(backColor, 0.2)) +
    disc(0, 0, 6, matchColor);
  const napkin =
    shape('M-25-35h56v80h-56z', '#000', 0.2) +
    shape('M-28-40h56v80h-56z', CREAM) +
    line('M-23-35h46v70h-46z', backColor, 1.5) +
    line('M-10-8v36M10-8v36', darker(SILVER, 0.25), 4.5) +
    oval(10, -17, 7.5, 12, darker(SILVER, 0.25)) +
    oval(9, -18, 4, 8, SILVER) +
    line('M-16-28v12q6 12 12 0v-12m-6 0v20', darker(SILVER, 0.25), 2.6);
  const daisy = rosette(8, oval(0, -11, 4.5, 8, CREAM)) + disc(0, 0, 5.5, matchColor);
  const posy =
    disc(3, 6, 30, '#000', 0.2) +
    rosette(7, shape('M0 0q-16-24 0-44 16 20 0 44', '#5fb36a')) +
    rosette(3, put(0, -17, daisy, 0.9));
  const sugar =
    plate(34, rivalColor) +
    rosette(
      3,
      put(0, -10, shape('M-6-5H8V9H-6z', '#000', 0.15) + shape('M-7-7H7V7H-7z', '#fff'), 1, 20),
    );
  const biscuit =
    rosette(10, disc(11, 0, 4, '#c98a4b')) +
    disc(0, 0, 12, '#e0a866') +
    rosette(5, disc(6, 0, 1.2, '#9a5526'));
  const biscuits = plate(44, backColor) + rosette(3, put(0, -15, biscuit));
  const things = [cup(rivalColor), napkin, teapot, sugar, posy, cup(matchColor), biscuits];
  const laid = (random: Random, turn: number): string =>
    put(0, 0, inTurn(turn, things), 1.05, random.integer(-50, 50));
  const hem = ridge(area, HEADER - 4, 20, 'q10-13 20 0');
  return [
    tiles(
      'check',
      60,
      60,
      shape('M0 0h30v60H0z', lighter(clothColor, 0.6), 0.1) +
        shape('M0 0h60v30H0z', lighter(clothColor, 0.6), 0.1),
    ),
    tiles(
      'grain',
      300,
      56,
      line('M0 1h300', '#000', 2.5, 0.3) +
        line('M20 18h130m40 0h70M70 38q40-9 80 0t90 0', '#000', 1.5, 0.14),
    ),
    band(area, '#5f3630'),
    band(area, 'url(#grain)'),
    shape(hem, CREAM),
    put(0, 4, shape(hem, darker(clothColor, 0.25)) + shape(hem, 'url(#check)')),
    scatter(area, 56, (random) => disc(0, 0, random.between(1, 2.4), matchColor, 0.45), {
      from: HEADER + 10,
    }),
    scatter(area, 140, laid, { from: HEADER + 50, stray: 0.1 }),
    scatter(area, 140, laid, { to: 0, stray: 0.1 }),
    row(area, 38, 140, (_, turn) => (turn % 2 ? put(0, 0, posy, 0.7) : put(0, 0, sugar, 0.75))),
  ].join('');
}
