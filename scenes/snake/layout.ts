import type { Box, Point } from '../kit/run/maths';

/** The lawn's side and the hedge's width, in field units, whatever the number of cells. */
export const LAWN = 500;
export const HEDGE = 20;

/** The cells along each side of a level. */
export const LEVEL_SIZE = 20;

export const FIELD: Box = {
  x: -HEDGE,
  y: -HEDGE,
  width: LAWN + 2 * HEDGE,
  height: LAWN + 2 * HEDGE,
};

export const INK = '#2b1a12';
export const LETTERING = { size: 22, color: '#fff3d6', outline: INK };

/** From cells, whole or not, to field units. */
export function centerOf({ x, y }: Point, gridSize: number): Point {
  return { x: ((x + 0.5) * LAWN) / gridSize, y: ((y + 0.5) * LAWN) / gridSize };
}
