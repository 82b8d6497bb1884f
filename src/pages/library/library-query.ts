import { CATEGORIES, type GameEntry } from '#kit/contract/entry.ts';
import {
  categorySlug,
  DEFAULT_QUERY,
  type LibraryQuery,
  type Sort,
} from '#catalogue/library-path.ts';
import { sortGames } from '#catalogue/sort-games.ts';
import { findGame } from '#lib/games.ts';
import { SAMPLE_FIGURES } from '#lib/site.ts';

export const SORTS: readonly { value: Sort; label: string }[] = [
  { value: 'featured', label: 'Featured First' },
  { value: 'popular', label: 'Most Popular' },
  ...(SAMPLE_FIGURES ? [{ value: 'rating', label: 'Highest Rated' } as const] : []),
  { value: 'alphabetical', label: 'A-Z' },
];

/** Reads the library's URL parameters. Anything it does not know means the default. */
export function parseQuery(search: string): LibraryQuery {
  const params = new URLSearchParams(search);
  const slug = categorySlug(params.get('category') ?? '');
  const sort = params.get('sort') === 'newest' ? 'alphabetical' : params.get('sort');
  return {
    q: params.get('q') ?? DEFAULT_QUERY.q,
    category: CATEGORIES.find((name) => categorySlug(name) === slug) ?? DEFAULT_QUERY.category,
    sort: SORTS.find(({ value }) => value === sort)?.value ?? DEFAULT_QUERY.sort,
    view: params.get('view') === 'list' ? 'list' : DEFAULT_QUERY.view,
  };
}

export function isFound({ q }: LibraryQuery, texts: readonly string[]): boolean {
  // Tablet keyboards add a space after a suggested word.
  const wanted = q.trim().toLowerCase();
  return texts.some((text) => text.toLowerCase().includes(wanted));
}

export function selectGames(games: readonly GameEntry[], query: LibraryQuery): GameEntry[] {
  const found = games.filter(
    ({ title, description, tags, category }) =>
      ['All', category].includes(query.category) && isFound(query, [title, description, ...tags]),
  );
  return sortGames(found, query.sort);
}

/** Each with its game. A variant is in its game's category, and in Fun & Casual too. */
export function selectVariants<Variant extends { game: string; name: string; description: string }>(
  variants: readonly Variant[],
  query: LibraryQuery,
): [Variant, GameEntry][] {
  return variants.flatMap((variant) => {
    const game = findGame(variant.game);
    const isShown =
      game &&
      ['All', 'Fun & Casual', game.category].includes(query.category) &&
      isFound(query, [variant.name, variant.description, game.title]);
    return isShown ? [[variant, game]] : [];
  });
}
