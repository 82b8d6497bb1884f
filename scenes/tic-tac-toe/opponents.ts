import { freeSquares, OTHER, verdictOf, withMark, type Board, type Mark } from './rules';

const worths = new Map<string, number>();

/** What a move comes to under perfect play: above 0 wins, below 0 loses, and sooner counts more. */
function worth(board: Board, square: number, mark: Mark): number {
  const after = withMark(board, square, mark);
  let value = worths.get(after + mark);
  if (value === undefined) {
    const free = freeSquares(after);
    const verdict = verdictOf(after);
    if (verdict) value = verdict === mark ? free.length + 1 : 0;
    else value = -Math.max(...free.map((reply) => worth(after, reply, OTHER[mark])));
    worths.set(after + mark, value);
  }
  return value;
}

/** Every move that perfect play allows. */
export function perfectMoves(board: Board, mark: Mark): number[] {
  const free = freeSquares(board);
  const best = Math.max(...free.map((square) => worth(board, square, mark)));
  return free.filter((square) => worth(board, square, mark) === best);
}

/** Looks one move ahead: a win, else a block, else anything. */
export function carefulMoves(board: Board, mark: Mark): number[] {
  const free = freeSquares(board);
  const completing = (side: Mark): number[] =>
    free.filter((square) => verdictOf(withMark(board, square, side)) === side);
  return [completing(mark), completing(OTHER[mark])].find((moves) => moves.length > 0) ?? free;
}
