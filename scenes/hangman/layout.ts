import { gridCells } from '../kit/input/board-cursor';
import type { Box } from '../kit/run/maths';

export const FIELD: Box = { x: 0, y: 0, width: 540, height: 660 };
/** The pond's surface under the bear, and the top of the panel that holds the word and the keys. */
export const POND_Y = 262;
export const PANEL_Y = 290;
export const WORD_Y = 334;

/** Seven keys to a row, in order of the alphabet: ten would be too narrow for a thumb on a phone. */
export const KEY: Box = { x: 11, y: 372, width: 74, height: 71 };
export const KEYS = gridCells(26, 7, KEY);
