import * as v from 'valibot';

const KEY = 'gamebar_library';

const schema = v.object({ version: v.literal(1), search: v.string(), scrollY: v.number() });

/** The library as it was left in this tab. */
export type LibraryVisit = Omit<v.InferOutput<typeof schema>, 'version'>;

/** Holds it where site data is blocked. Session storage carries it over a reload. */
let latest: LibraryVisit | undefined;

export function rememberLibraryVisit(visit: LibraryVisit): void {
  latest = visit;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: 1, ...visit }));
  } catch {
    // It then lasts until the page is loaded again.
  }
}

export function lastLibraryVisit(): LibraryVisit | undefined {
  try {
    return latest ?? v.parse(schema, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}
