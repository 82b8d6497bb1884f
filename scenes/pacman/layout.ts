import type { Box, Point } from '../kit/run/maths';

/**
 * `#` wall, `.` dot, `o` lantern (a plain dot in Classic), `t` tunnel (a wall while it is shut),
 * `-` the door of the ghosts' den, `=` the den. No corridor may be a dead end: ghosts cannot turn round.
 */
export const PLAN = [
  '###################',
  '#.....#.....#.....#',
  '#.###.#.###.#.###.#',
  '#o..#.........#..o#',
  '###.#.###.###.#.###',
  '#.......#.#.......#',
  '#.#.###.#.#.###.#.#',
  '#.#..         ..#.#',
  '#.#.# ###-### #.#.#',
  '#...# #=====# #...#',
  '###.# ####### #.###',
  'ttt..         ..ttt',
  '###.###.###.###.###',
  '#.....#.....#.....#',
  '#.###.###.###.###.#',
  '#...#.... ....#...#',
  '#.#.#.#.###.#.#.#.#',
  '#o#...#.....#...#o#',
  '#.###.###.###.###.#',
  '#.................#',
  '###################',
];
export const COLUMNS = 19;
export const ROWS = PLAN.length;

export const START: Point = { x: 9, y: 15 };
export const FRUIT_CELL: Point = { x: 9, y: 11 };
export const DEN: Point = { x: 9, y: 9 };
export const DEN_EXIT: Point = { x: 9, y: 7 };

/** A cell's side, in field units. */
export const CELL = 28;
export const FIELD: Box = { x: 0, y: 0, width: COLUMNS * CELL, height: ROWS * CELL };

/** From cells, whole or not, to field units. */
export function centerOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}
