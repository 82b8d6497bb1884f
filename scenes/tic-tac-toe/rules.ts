export type Mark = 'X' | 'O';
/** Nine characters in reading order: X, O or a full stop. */
export type Board = string;
export type Line = readonly [number, number, number];

export const EMPTY_BOARD: Board = '.........';
export const OTHER: Readonly<Record<Mark, Mark>> = { X: 'O', O: 'X' };

const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const LINES: readonly Line[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function markAt(board: Board, square: number): Mark | undefined {
  const mark = board[square];
  return mark === 'X' || mark === 'O' ? mark : undefined;
}

export function freeSquares(board: Board): number[] {
  return SQUARES.filter((square) => !markAt(board, square));
}

export function withMark(board: Board, square: number, mark: Mark): Board {
  return board.slice(0, square) + mark + board.slice(square + 1);
}

/** One mark can complete two lines at once. */
export function linesOf(board: Board, mark: Mark): Line[] {
  return LINES.filter((line) => line.every((square) => board[square] === mark));
}

/** A win is looked for first, since the ninth mark can make one. */
export function roundResultOf(board: Board): Mark | 'draw' | undefined {
  if (linesOf(board, 'X').length > 0) return 'X';
  if (linesOf(board, 'O').length > 0) return 'O';
  return board.includes('.') ? undefined : 'draw';
}
