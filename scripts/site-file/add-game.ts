import { readFileSync, writeFileSync } from 'node:fs';
import { applyEdits, modify } from 'jsonc-parser';
import { decodeText, readSite, siteFilePath } from './read.ts';
import { hasGame } from './site.ts';

/** Where site.json lists its games, a new game joins the list. */
export function addGameToSite(id: string): void {
  const file = siteFilePath();
  if (!file || hasGame(readSite(), id)) return;
  const text = decodeText(readFileSync(file));
  writeFileSync(file, applyEdits(text, modify(text, ['games', -1], id, {})));
}
