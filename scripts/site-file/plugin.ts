import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { GameEntry } from '#kit/contract/entry.ts';
import type * as Constants from '#lib/site.ts';
import { fileSlugOf } from '#lib/slug.ts';
import { gameIds, SCENES } from '../game-folders.ts';
import { PROJECT } from '../site/chunks.ts';
import { icon, token } from '../site/pictures.ts';
import { rasterise } from '../site/rasterise.ts';
import { forgetStockGames, siteGames, stockGames } from './games.ts';
import { withSiteInHtml } from './html.ts';
import { logoPath, readLogo } from './logo.ts';
import { readSite, siteFilePath } from './read.ts';
import { changesTo, retitleSource, withChanges } from './retitle.ts';
import { DEFAULT_SITE, hasGame, wordmarkOf, type Site } from './site.ts';

const GAME_TEXTS = /\/scenes\/([^/]+)\/(game|achievements)\.ts$/;
const EVERY_GAME = /('(?:\.\.\/)+scenes\/)\*\//g;
const ACCENT_TOKENS = ['accent', 'accent-hover', 'accent-edge'];
/** Sharp on the densest screen. The publisher's own file may be far larger. */
const LOGO_PIXELS = 128;

/** `games` is missing if the site has every game. */
function constantsOf(site: Site, games?: readonly GameEntry[]): typeof Constants {
  const { tagline, description: _, ...slogans } = site.slogans;
  const words = ({ name, slogans: { headline, headlineAccent } }: Site): string =>
    [name, headline, headlineAccent].join();
  const leftOut = gameIds().filter((id) => !hasGame(site, id));
  const isForParty = ({ id, status }: GameEntry): boolean =>
    status === 'released' && existsSync(path.join(SCENES, id, 'party.json'));
  return {
    SITE_NAME: site.name,
    SITE_SLUG: fileSlugOf(site.name) || 'arcade',
    WORDMARK: wordmarkOf(site.name),
    TAGLINE: tagline,
    SLOGANS: slogans,
    IS_REWORDED: words(site) !== words(DEFAULT_SITE),
    SAMPLE_FIGURES: site.sampleFigures,
    SAMPLE_PLAYERS: site.samplePlayers,
    LEFT_OUT: leftOut.length > 0 ? leftOut : null,
    HAS_PARTY: games?.some(isForParty) ?? true,
  };
}

/** Puts the logo where Vite treats it as any other picture, and gives its path from the project. */
async function stageLogo(site: Site): Promise<string> {
  const { type, bytes } = readLogo(site, token('accent'));
  const isPng = type === 'image/png';
  const folder = `.cache/logos/${createHash('sha1').update(bytes).digest('hex')}`;
  const file = `${folder}/logo.${isPng ? 'png' : 'svg'}`;
  if (!existsSync(path.join(PROJECT, file))) {
    mkdirSync(path.join(PROJECT, folder), { recursive: true });
    writeFileSync(path.join(PROJECT, file), isPng ? await rasterise(icon(LOGO_PIXELS)) : bytes);
  }
  return file;
}

/** Applies site.json. Every build of the project's source needs it. */
export function siteFile(): Plugin {
  let site = DEFAULT_SITE;
  let games: readonly GameEntry[] | undefined;
  let logo: string | undefined;
  return {
    name: 'site-file',
    enforce: 'pre',
    async configResolved(config) {
      site = readSite();
      const file = siteFilePath();
      // The dev server restarts when one of these changes.
      if (file) config.configFileDependencies.push(...[file, logoPath(site)].map(normalizePath));
      games = site.games === 'all' ? undefined : await siteGames(site);
      const isStock = site.logo === DEFAULT_SITE.logo && site.accent === DEFAULT_SITE.accent;
      logo = isStock ? undefined : await stageLogo(site);
      if (!isStock && token('accent') !== site.accent && !config.build.ssr) {
        config.logger.info(`The accent is lightened to ${token('accent')}, to be readable.`);
      }
    },
    resolveId: {
      filter: { id: /\/assets\/logo\.svg(\?|$)/ },
      handler: (source) =>
        logo && normalizePath(path.join(PROJECT, logo)) + source.replace(/[^?]*/, ''),
    },
    load: {
      filter: { id: /\/src\/lib\/site\.ts$/ },
      handler: () =>
        Object.entries(constantsOf(site, games))
          .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
          .join('\n'),
    },
    transform: {
      filter: {
        id: { exclude: /\/node_modules\// },
        code: /tokens\.css|meta\.glob|export default/,
      },
      async handler(code, id) {
        const changed = await withSite(site, code, id);
        return changed === code ? undefined : { code: changed, map: null };
      },
    },
    transformIndexHtml: { order: 'pre', handler: (html) => withSiteInHtml(html, site, logo) },
    watchChange(id) {
      if (GAME_TEXTS.test(id)) forgetStockGames();
    },
  };
}

/** A source file as this site has it. */
async function withSite(site: Site, code: string, file: string): Promise<string> {
  // tokens.css is no module of its own, but an `@import` of this file.
  if (/\/src\/ui\/base\.css(\?|$)/.test(file)) {
    if (site.accent === DEFAULT_SITE.accent) return code;
    return `${code}:root{${ACCENT_TOKENS.map((name) => `--${name}:${token(name)};`).join('')}}`;
  }
  const [, id, part] = GAME_TEXTS.exec(file) ?? [];
  if (!id) {
    if (site.games === 'all') return code;
    const folders = site.games.length > 1 ? `{${site.games.join()}}` : site.games.join();
    return code.replace(EVERY_GAME, `$1${folders}/`);
  }
  const title = site.titles[id];
  if (!title && !site.released.includes(id) && site.sampleFigures) return code;
  const game = (await stockGames()).find((one) => one.id === id);
  if (!game) return code;
  const retitled = title ? retitleSource(code, game.title, title) : code;
  return part === 'game' ? withChanges(retitled, changesTo(game, site)) : retitled;
}
