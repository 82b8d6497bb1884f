import type { Category } from '#kit/contract/entry.ts';

export type Sort = 'featured' | 'popular' | 'rating' | 'alphabetical';
export type View = 'grid' | 'list';

/** What the library shows. Each field is a URL parameter of the same name. */
export interface LibraryQuery {
  readonly q: string;
  readonly category: Category | 'All';
  readonly sort: Sort;
  readonly view: View;
}

export const DEFAULT_QUERY: LibraryQuery = {
  q: '',
  category: 'All',
  sort: 'featured',
  view: 'grid',
};

/** "Board & Puzzle" is `board-puzzle` in a URL. */
export function categorySlug(category: string): string {
  return category.toLowerCase().replace(/\W+/g, '-');
}

/** The library's address for a query. Defaults are left out. */
export function libraryPath(query: Partial<LibraryQuery>): string {
  const params = new URLSearchParams();
  for (const name of ['q', 'category', 'sort', 'view'] as const) {
    const value = query[name];
    if (value === undefined || value === DEFAULT_QUERY[name]) continue;
    params.set(name, name === 'category' ? categorySlug(value) : value);
  }
  const search = params.toString();
  return search ? `/games?${search}` : '/games';
}
