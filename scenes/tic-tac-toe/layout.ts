import { gridCells } from '../kit/input/board-cursor';
import type { Box } from '../kit/run/maths';

export const FIELD: Box = { x: 0, y: 0, width: 500, height: 600 };
export const HORIZON = 84;
/** The top left square. */
export const SQUARE: Box = { x: 46, y: 172, width: 136, height: 136 };
export const SQUARES = gridCells(9, 3, SQUARE);
