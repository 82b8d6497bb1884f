import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { Variant } from '#variants/format.ts';
import { retitleVariant } from '../site-file/games.ts';
import { variantTools } from './variant-project.ts';
import type { Workspace } from './workspace.ts';

const VARIANT_FILE = /\/scenes\/([^/]+)\/variants\/([^/]+\.json)(\?summary)?$/;

/**
 * Serves each shipped variant, and with `?summary` the little that a menu or a card needs. A fault
 * fails the build; the dev server reports it and leaves the variant out.
 */
export function variantFiles(workspace: Workspace): Plugin {
  /** Written as a file, so that Vite treats it as any other picture. */
  function savePicture(name: string, svg: string): string {
    const folder = path.join(workspace.config.root, '.cache/variant-pictures');
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, `${name}.svg`), svg);
    return normalizePath(path.join(folder, `${name}.svg`));
  }

  async function summaryModule(gameId: string, file: string, variant: Variant): Promise<string> {
    const summary = (await variantTools()).summaryOf(gameId, file, variant);
    const plain = `export default ${JSON.stringify(summary)};`;
    // The tests check each variant themselves, and need no pictures.
    if (workspace.config.mode === 'test') return plain;
    const svg = await workspace.variants.check(gameId, file, variant);
    if (!summary.remix) return plain;
    const picture = savePicture(`${gameId}-${summary.slug}-${summary.mode}`, svg);
    return `import picture from ${JSON.stringify(picture)};
      export default { ...${JSON.stringify(summary)}, picture };`;
  }

  return {
    name: 'variant-files',
    enforce: 'pre',
    load: {
      filter: { id: VARIANT_FILE },
      async handler(id) {
        const [, gameId = '', file = '', isSummary] = VARIANT_FILE.exec(id) ?? [];
        const place = { gameId, path: `scenes/${gameId}/variants/${file}` };
        try {
          const variant = await retitleVariant(gameId, await workspace.variants.read(gameId, file));
          if (!isSummary) return JSON.stringify(variant);
          const code = await summaryModule(gameId, file, variant);
          if (workspace.faults.has(place.path)) workspace.report(place);
          return { code, moduleType: 'js' };
        } catch (error) {
          const problem = (error as Error).message.replace(/^/gm, () => `${place.path}: `);
          if (!workspace.server || !isSummary) return this.error(problem);
          workspace.report({ ...place, problem });
          return { code: 'export default null;', moduleType: 'js' };
        }
      },
    },
    watchChange(id, { event }) {
      if (/\/scenes\/.*\.ts$/.test(id)) workspace.variants.forgetGames();
      const [, gameId, file] = VARIANT_FILE.exec(id) ?? [];
      if (gameId && event === 'delete') {
        workspace.report({ gameId, path: `scenes/${gameId}/variants/${file}` });
      }
    },
  };
}
