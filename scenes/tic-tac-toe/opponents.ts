import { freeSquares, OTHER, roundResultOf, withMark, type Board, type Mark } from './rules';

const scoreCache = new Map<string, number>();

/** A move's score under perfect play: above 0 wins, below 0 loses, and sooner counts more. */
function minimax(board: Board, square: number, mark: Mark): number {
  const after = withMark(board, square, mark);
  let value = scoreCache.get(after + mark);
  if (value === undefined) {
    const free = freeSquares(after);
    const roundResult = roundResultOf(after);
    if (roundResult) value = roundResult === mark ? free.length + 1 : 0;
    else value = -Math.max(...free.map((reply) => minimax(after, reply, OTHER[mark])));
    scoreCache.set(after + mark, value);
  }
  return value;
}

/** Every move that perfect play allows. */
export function perfectMoves(board: Board, mark: Mark): number[] {
  const free = freeSquares(board);
  const best = Math.max(...free.map((square) => minimax(board, square, mark)));
  return free.filter((square) => minimax(board, square, mark) === best);
}

/** Looks one move ahead: a win, else a block, else anything. */
export function carefulMoves(board: Board, mark: Mark): number[] {
  const free = freeSquares(board);
  const completing = (side: Mark): number[] =>
    free.filter((square) => roundResultOf(withMark(board, square, side)) === side);
  return [completing(mark), completing(OTHER[mark])].find((moves) => moves.length > 0) ?? free;
}
