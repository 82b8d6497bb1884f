import { runnerImport } from 'vite';
import type { GameEntry } from '#kit/contract/entry.ts';
import type { Variant } from '#variants/format.ts';
import { PROJECT } from '../site/chunks.ts';
import { readSite, siteFault } from './read.ts';
import { changesTo, retitle } from './retitle.ts';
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
