import { gridCells } from '../kit/input/board-cursor';
import type { Box } from '../kit/run/maths';

export const FIELD: Box = { x: 0, y: 0, width: 540, height: 660 };
/** The pond's surface under the bear, and the top of the panel that holds the word and the keys. */
export const POND_Y = 262;
export const PANEL_Y = 290;
export const WORD_Y = 334;

/** Seven keys to a row, in order of the alphabet: ten would be too narrow for a thumb on a phone. */
export const KEY: Box = { x: 11, y: 372, width: 74, height: 71 };
const KEYBOARD = { width: 7 * KEY.width, height: 4 * KEY.height };

/** An alphabet of more than 28 letters gets smaller keys, in the same space. */
export function keysFor(count: number): Box[] {
  const columns = count <= 28 ? 7 : Math.ceil(count / (count <= 32 ? 4 : 5));
  const rows = Math.max(4, Math.ceil(count / columns));
  const width = Math.floor(KEYBOARD.width / columns);
  const height = Math.floor(KEYBOARD.height / rows);
  const x = (FIELD.width - columns * width) / 2;
  return gridCells(count, columns, { x, y: KEY.y, width, height });
}
