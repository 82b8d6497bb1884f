// What site.json changes in a game. It is done to the game's source, so the download pays nothing.
import { parseSync, Visitor } from 'vite';
import type { GameEntry } from '#kit/contract/entry.ts';
import { slugOf } from '#lib/slug.ts';
import type { Site } from './site.ts';

/** In "Make a 2048 tile in 2048", only the second is the title. */
export function retitle(text: string, old: string, title: string): string {
  const before = /^\d+$/.test(old) ? '(?<=\\b(?:in|of|Classic|Deluxe) )' : '(?<![\\p{L}\\p{N}])';
  const escaped = old.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return text.replace(new RegExp(`${before}${escaped}(?![\\p{L}\\p{N}])`, 'gu'), () => title);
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
