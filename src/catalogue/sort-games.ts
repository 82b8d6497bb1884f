import type { GameEntry } from '#kit/contract/entry.ts';
import type { Sort } from './library-path';

type Order = (a: GameEntry, b: GameEntry) => number;

const highest =
  (measure: (game: GameEntry) => number | boolean): Order =>
  (a, b) =>
    Number(measure(b)) - Number(measure(a));

const byFeatured = highest((game) => game.featured);
const byPlayable = highest((game) => game.status === 'released');
const byPlays = highest((game) => game.plays ?? 0);
const byRating = highest((game) => game.rating ?? 0);
const byTitle: Order = (a, b) => a.title.localeCompare(b.title, 'en');

const ORDERS: Readonly<Record<Sort, Order>> = {
  featured: (a, b) => byFeatured(a, b) || byPlayable(a, b) || byPlays(a, b),
  popular: byPlays,
  rating: (a, b) => byRating(a, b) || byPlays(a, b),
  alphabetical: byTitle,
};

export function sortGames(games: readonly GameEntry[], sort: Sort): GameEntry[] {
  return [...games].sort(ORDERS[sort]);
}
