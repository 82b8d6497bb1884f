import { tapCell } from '../../harness/boards';

const hidden = ({ table }) => [...table.cards.keys()].filter((card) => !table.isFaceUp(card));

function turnTwo(run, alike) {
  const { cards } = run.scene.table;
  const [first, ...rest] = hidden(run.scene);
  const second = rest.find((card) => (cards[card] === cards[first]) === alike);
  return [first, second].map((card) => tapCell(run, card)).join(' ');
}

/** Each takes two ticks, and returns what a screen reader was told. */
export const findPair = (run) => turnTwo(run, true);
export const missPair = (run) => turnTwo(run, false);

/** Misses, and waits for the cards to turn back. */
export function wasteMove(run) {
  missPair(run);
  run.until(({ table }) => table.open.length === 0);
}

/** What one more pair adds to the score. */
export function pairWorth(run) {
  const before = run.scene.score;
  findPair(run);
  return run.scene.score - before;
}
