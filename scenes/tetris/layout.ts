import type { Box, Point } from '../kit/run/maths';
import { shapeOf, type Kind } from './pieces';

export const FIELD: Box = { x: 0, y: 0, width: 500, height: 640 };
export const HOLD_PANEL: Box = { x: 7, y: 64, width: 90, height: 92 };
export const NEXT_PANEL: Point = { x: 403, y: 64 };
export const LEVEL_PANEL: Box = { x: 403, y: 452, width: 90, height: 92 };
/** The height of a side panel's heading, and of each piece under it. */
export const HEADING = 32;
export const SLOT = 55;
/** Tiles are drawn at this size, and scaled to the cell. */
export const TILE = 28;
export const FLOOR = 624;

const WELL_WIDTH = 280;
/** The two rows above the line, where pieces enter, are shown too. */
const ENTRY_ROWS = 2;

/** Where the well lies in the field: `top` is the line. */
export interface Grid {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

export function gridOf({
  columns,
  rows,
}: {
  readonly columns: number;
  readonly rows: number;
}): Grid {
  const cell = Math.min(WELL_WIDTH / columns, (FLOOR - 8) / (rows + ENTRY_ROWS));
  const width = cell * columns;
  return { cell, width, left: (FIELD.width - width) / 2, top: FLOOR - rows * cell };
}

export function cellCenter({ cell, left }: Grid, x: number, y: number): Point {
  return { x: left + (x + 0.5) * cell, y: FLOOR - (y + 0.5) * cell };
}

/** A piece's tiles around its own middle, in cells, with y down as on screen. */
export function centredShape(kind: Kind): Point[] {
  const shape = shapeOf(kind, 0);
  const middle = (axis: 'x' | 'y'): number => {
    const values = shape.map((cell) => cell[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  const [across, up] = [middle('x'), middle('y')];
  return shape.map(({ x, y }) => ({ x: x - across, y: up - y }));
}
