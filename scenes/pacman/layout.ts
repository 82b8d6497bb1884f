import type { Box, Point } from '../kit/run/maths';

export const COLUMNS = 19;
export const ROWS = 21;

/** A cell's side, in field units. */
export const CELL = 28;
export const FIELD: Box = { x: 0, y: 0, width: COLUMNS * CELL, height: ROWS * CELL };

/** From cells, whole or not, to field units. */
export function centerOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}
