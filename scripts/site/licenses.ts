import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PROJECT } from './chunks.ts';

export const LICENSES_FILE = 'licenses.txt';

/** What Vite cannot see: the ready-made engine's parts, the font, and a source of Hangman's words. */
const UNSEEN = ['phaser', 'eventemitter3', '@fontsource/lilita-one', '@nkzw/safe-word-list'];

function section(name: string): string {
  const folder = path.join(PROJECT, 'node_modules', name);
  const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8');
  const { version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const file = readdirSync(folder).find((found) => /^licen[cs]e/i.test(found));
  if (!file) throw new Error(`${name} has no licence file.`);
  return `\n## ${name} - ${version} (${license})\n\n${read(file).trim()}\n`;
}

/** Completes Vite's list of the licences of everything in the site. */
export function completeLicenses(listed: string): string {
  const missing = UNSEEN.filter((name) => !listed.includes(`\n## ${name} - `));
  return listed + missing.map(section).join('');
}
