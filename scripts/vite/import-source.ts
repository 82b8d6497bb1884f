import path from 'node:path';
import { runnerImport, type Plugin } from 'vite';

export const LEVELS_FILE = /\/scenes\/[^/]+\/(levels|words|deck)\.json$/;

/** A game's `levels.ts` imports its file, and must load even while that file is not valid JSON. */
const withoutLevels: Plugin = {
  name: 'without-levels',
  enforce: 'pre',
  load: { filter: { id: LEVELS_FILE }, handler: () => '{}' },
};

/** Game code is written for Vite, so Vite loads it, afresh each time. */
export async function importSource<Module>(file: string, root?: string): Promise<Module> {
  const plugins = [withoutLevels];
  return (await runnerImport<Module>(file, { root, plugins, logLevel: 'error' })).module;
}

/** A module of scripts/tuning. */
export function importTool<Module>(name: string, root?: string): Promise<Module> {
  return importSource(path.resolve(import.meta.dirname, '../tuning', name), root);
}
