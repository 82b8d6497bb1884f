// What site.json does to the games. It is all done to their source, so the download pays nothing.
import { parseSync, runnerImport, Visitor } from 'vite';
import type { GameEntry } from '#kit/contract/entry.ts';
import { slugOf } from '#lib/slug.ts';
import type { Variant } from '#variants/format.ts';
import { PROJECT } from '../site/chunks.ts';
import { readSite, siteFault } from './read.ts';
import { hasGame, type Site } from './site.ts';

let stock: Promise<readonly GameEntry[]> | undefined;

/** Every game of the project, as its own folder has it. */
export function stockGames(): Promise<readonly GameEntry[]> {
  return (stock ??= runnerImport<{ GAMES: GameEntry[] }>('/src/lib/games.ts', {
    root: PROJECT,
    logLevel: 'error',
  }).then(({ module }) => module.GAMES));
}

/** Call it when a game's code has changed. */
export function forgetStockGames(): void {
  stock = undefined;
}

/** In "Make a 2048 tile in 2048", only the second is the title. */
export function retitle(text: string, old: string, title: string): string {
  const before = /^\d+$/.test(old) ? '(?<=\\b(?:in|of|Classic|Deluxe) )' : '(?<![\\p{L}\\p{N}])';
  const escaped = old.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return text.replace(new RegExp(`${before}${escaped}(?![\\p{L}\\p{N}]| tile)`, 'gu'), () => title);
}

/** A module with the new title in each of its strings. */
export function retitleSource(code: string, old: string, title: string): string {
  let [rewritten, done] = ['', 0];
  new Visitor({
    Literal({ value, start, end }) {
      if (typeof value !== 'string' || !value.includes(old)) return;
      rewritten += code.slice(done, start) + JSON.stringify(retitle(value, old, title));
      done = end;
    },
  }).visit(parseSync('game.ts', code).program);
  return rewritten + code.slice(done);
}

/** The fields of a game's entry that the site changes. */
export function changesTo(game: GameEntry, site: Site): Partial<GameEntry> {
  const title = site.titles[game.id];
  const letters = (text: string): string => slugOf(text).replaceAll('-', '');
  return {
    ...(title && {
      title,
      description: retitle(game.description, game.title, title),
      tags: game.tags.filter((tag) => letters(tag) !== letters(game.title)),
    }),
    ...(site.released.includes(game.id) && { status: 'released' }),
    ...(!site.sampleFigures && { rating: undefined, plays: undefined }),
  };
}

/** A `game.ts` whose default export has these changes. */
export function withChanges(code: string, changes: Partial<GameEntry>): string {
  const fields = Object.entries(changes).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  if (fields.length === 0) return code;
  return `${code.replace(/^export default\b/m, 'const stockEntry =')}
export default { ...stockEntry, ${fields.join(', ')} };`;
}

/** The games that the site has, as it has them. */
export async function siteGames(site: Site = readSite()): Promise<GameEntry[]> {
  const games = (await stockGames())
    .filter(({ id }) => hasGame(site, id))
    .map((game) => ({ ...game, ...changesTo(game, site) }));
  if (games.length === 0) throw siteFault('games is empty. List a game, or write "all".');
  if (games.some(({ status }) => status === 'released')) return games;
  throw siteFault(`games has only previews. Add one to released, such as "${games[0]?.id}".`);
}

/** A shipped variant with its game's new title in what players read. */
export async function retitleVariant(id: string, variant: Variant): Promise<Variant> {
  const title = readSite().titles[id];
  const old = title && (await stockGames()).find((game) => game.id === id)?.title;
  if (!title || !old) return variant;
  const { name, description, objective } = variant;
  return {
    ...variant,
    name: retitle(name, old, title),
    description: retitle(description, old, title),
    objective: objective && retitle(objective, old, title),
  };
}
