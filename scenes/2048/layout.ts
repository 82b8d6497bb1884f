import type { Box, Point } from '../kit/run/maths';

export const FIELD: Box = { x: 0, y: 0, width: 500, height: 580 };
/** The square that the cells share, whatever their number. */
export const TRAY = { x: 26, y: 58, side: 448 };
/** The counter's top edge, on which the tiles made so far stand. */
export const SHELF_Y = 564;
/** Tiles are drawn for a cell of this side, and scaled to the real one. */
export const TILE = 112;

export function cellCenter(cell: number, gridSize: number): Point {
  const side = TRAY.side / gridSize;
  return {
    x: TRAY.x + ((cell % gridSize) + 0.5) * side,
    y: TRAY.y + (Math.floor(cell / gridSize) + 0.5) * side,
  };
}
