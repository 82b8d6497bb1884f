import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';

const THUMBNAIL = /\/thumbnail(\.deluxe)?\.svg$/;
const STAND_IN = path.resolve(import.meta.dirname, '../../assets/no-thumbnail.svg');

/** Every page imports every `game.ts`, so one missing picture would otherwise blank the portal. */
export function missingThumbnails(): Plugin {
  return {
    name: 'missing-thumbnails',
    // A build draws the thumbnails first.
    apply: 'serve',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\.\/thumbnail(\.deluxe)?\.svg$/ },
      handler(source, importer = '') {
        const file = path.resolve(importer, '..', source);
        if (existsSync(file)) return undefined;
        this.warn(`${path.relative('', file)} is missing. To draw it: npm run thumbnails`);
        return this.resolve(STAND_IN);
      },
    },
    hotUpdate({ type, file, modules }) {
      if (type === 'update' || !THUMBNAIL.test(file)) return undefined;
      // The picture has come or gone, so its game has to look for it again.
      const entry = file.replace(THUMBNAIL, '/game.ts');
      return [...modules, ...(this.environment.moduleGraph.getModulesByFile(entry) ?? [])];
    },
  };
}
