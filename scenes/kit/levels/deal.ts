import type { Random } from '../run/random';
import type { Pair } from './deck';

/**
 * Any card matches any card that the deck pairs it with, so a board must leave no way to strand two.
 * Pairs may share an answer ("7 × 8" and "4 × 14" with "56"), but each needs one card of its own,
 * and no two cards of different pairs may match unless they make one of those pairs.
 */
function isSolvable(board: readonly Pair[], deck: readonly Pair[]): boolean {
  const uses = new Map<string, number>();
  for (const text of board.flatMap((pair) => [...new Set(pair)])) {
    uses.set(text, (uses.get(text) ?? 0) + 1);
  }
  return (
    board.every((pair) => pair.some((text) => uses.get(text) === 1)) &&
    deck.every((pair) => !pair.every((text) => uses.has(text)) || board.includes(pair))
  );
}

/** The first pairs, up to `most`, that can lie on one board. */
export function firstBoard(deck: readonly Pair[], most: number): Pair[] {
  const board: Pair[] = [];
  for (const pair of deck) {
    if (board.length < most && isSolvable([...board, pair], deck)) board.push(pair);
  }
  return board;
}

/** A sample of `count` pairs, where that is no more than `firstBoard` finds. */
export function dealPairs(deck: readonly Pair[], count: number, random: Random): Pair[] {
  const board = firstBoard(random.shuffled(deck), count);
  return board.length === count ? board : firstBoard(deck, count);
}
