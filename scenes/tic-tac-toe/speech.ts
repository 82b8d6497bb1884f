import { markAt, type Board, type Line } from './rules';

const ROWS = ['top', 'middle', 'bottom'];
const COLUMNS = ['left', 'middle', 'right'];

export function squareName(square: number): string {
  return square === 4 ? 'centre' : `${ROWS[Math.floor(square / 3)]} ${COLUMNS[square % 3]}`;
}

export function describeSquare(board: Board, square: number): string {
  return `${squareName(square)}, ${markAt(board, square) ?? 'empty'}.`;
}

export function describeBoard(board: Board): string {
  return ROWS.map((name, row) => {
    const marks = COLUMNS.map((_, column) => markAt(board, row * 3 + column) ?? 'empty');
    return `${name} row: ${marks.join(', ')}.`;
  }).join(' ');
}

export function describeLine([from, , to]: Line): string {
  return `Three in a row, ${squareName(from)} to ${squareName(to)}.`;
}
