import { existsSync } from 'node:fs';
import path from 'node:path';

/**
 * A Vite plugin that gives every game its released levels, words or deck in place of the file that
 * designers edit, so that an edit fails no test. The build checks the edited file. Levels that are
 * played one at a time have no released copy, since each replay carries its own.
 */
export const RELEASED_LEVELS = {
  name: 'released-levels',
  enforce: 'pre' as const,
  resolveId: {
    filter: { id: /^\.\/(levels|words|deck)\.json$/ },
    handler(source: string, importer = '') {
      const file = `${path.posix.dirname(importer)}/released-${source.slice(2)}`;
      return existsSync(file) ? file : undefined;
    },
  },
};
