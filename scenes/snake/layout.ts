import type { Box } from '../kit/run/maths';

/** The lawn's side and the hedge's width, in field units, whatever the number of cells. */
export const LAWN = 500;
export const HEDGE = 20;

export const FIELD: Box = {
  x: -HEDGE,
  y: -HEDGE,
  width: LAWN + 2 * HEDGE,
  height: LAWN + 2 * HEDGE,
};
