import path from 'node:path';
import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { gamePiece, PLAYER_PIECE } from '#variants/exported/piece-name.ts';
import { siteFile } from '../site-file/plugin.ts';
import { PROJECT } from '../site/chunks.ts';
import { LICENSES_FILE } from '../site/licenses.ts';

const PLAYER_ENTRY = 'src/player/play-exported.tsx';

/** An exported game carries the characters that it borrows, and no others. */
const noCharacterFiles: Plugin = {
  name: 'no-character-files',
  load: {
    filter: { id: /\/kit\/look\/character-files\.ts$/ },
    handler: () => 'export const CHARACTER_FILES = {};',
  },
};

/**
 * The player and every game in one build, so that Phaser and React are bundled once. The chunks are
 * CommonJS, since modules can import each other only by URL. Pictures and the font are inline.
 */
export async function bundleForExport(
  site: ResolvedConfig,
  gameIds: readonly string[],
): Promise<Rolldown.OutputBundle> {
  const games = gameIds.map((id) => [gamePiece(id), path.join(PROJECT, 'scenes', id, 'game.ts')]);
  const entry = { [PLAYER_PIECE]: path.join(PROJECT, PLAYER_ENTRY), ...Object.fromEntries(games) };
  const result = await build({
    configFile: false,
    root: PROJECT,
    logLevel: 'error',
    plugins: [siteFile(), noCharacterFiles],
    resolve: { alias: site.resolve.alias },
    // Under the dev server, the process's own NODE_ENV is "development".
    define: { ...site.define, 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      target: site.build.target,
      license: { fileName: LICENSES_FILE },
      lib: { entry, formats: ['cjs'] },
      rolldownOptions: {
        output: {
          entryFileNames: '[name].js',
          chunkFileNames: '[hash].js',
          dynamicImportInCjs: false,
          exports: 'named',
        },
      },
    },
  });
  const [first] = [result].flat();
  if (!first || !('output' in first)) throw new Error('The build for Export game gave no output.');
  return Object.fromEntries(first.output.map((file) => [file.fileName, file]));
}
