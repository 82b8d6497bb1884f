import { CATEGORIES, type GameEntry } from '../../../scenes/kit/contract/entry';
import {
  categorySlug,
  DEFAULT_QUERY,
  type LibraryQuery,
  type Sort,
} from '../../catalogue/library-path';
import { sortGames } from '../../catalogue/sort-games';

export const SORTS: readonly { value: Sort; label: string }[] = [
  { value: 'featured', label: 'Featured First' },
  { value: 'popular', label: 'Most Popular' },
  { value: 'rating', label: 'Highest Rated' },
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

export function selectGames(games: readonly GameEntry[], query: LibraryQuery): GameEntry[] {
  // Tablet keyboards add a space after a suggested word.
  const wanted = query.q.trim().toLowerCase();
  const found = games.filter(
    ({ title, description, tags, category }) =>
      (query.category === 'All' || category === query.category) &&
      [title, description, ...tags].some((text) => text.toLowerCase().includes(wanted)),
  );
  return sortGames(found, query.sort);
}
