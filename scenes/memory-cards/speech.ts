import type { Pair } from '../kit/levels/deck';
import type { Layout } from './layout';
import type { Table } from './rules';

/** What the spoken lines need to know of a run. */
interface SpokenState {
  readonly table: Table;
  readonly layout: Layout;
  readonly twoPlayers: boolean;
}

/** Never names a card that is face down. */
export function describeCard({ table, layout }: SpokenState, card: number): string {
  const row = Math.floor(card / layout.columns) + 1;
  const column = layout.cells.findIndex(({ x }) => x === layout.cells[card]?.x) + 1;
  const face = table.isFaceUp(card) ? table.cards[card] : 'face down';
  return `Row ${row}, column ${column}, ${face}${table.owners.has(card) ? ', matched' : ''}.`;
}

export function describeProgress({ table, layout, twoPlayers }: SpokenState): string {
  return twoPlayers
    ? `Player 1 has ${table.pairsFound(0)}, Player 2 has ${table.pairsFound(1)}.`
    : `${table.pairsFound()} of ${layout.pairs} pairs.`;
}

/** The result has room for about this many pairs. */
const MOST_NAMED = 8;

export function describeUnfound(pairs: readonly Pair[]): string {
  const named = pairs
    .slice(0, MOST_NAMED)
    .map(([one, other]) => (one === other ? `“${one}”` : `“${one}” with “${other}”`))
    .join(', ');
  const more = pairs.length - MOST_NAMED;
  return more > 0 ? `Not found: ${named}, and ${more} more.` : `Not found: ${named}.`;
}
