import { execFileSync } from 'node:child_process';
import { build, type UserConfig } from 'vite';

export const LAB_FOLDER = '.cache/lab';
export const LAB_PAGE = '/lab/tests/lab/index.html';

/** The lab page is built like the product, but is no part of it. */
export async function buildLab(plugins?: UserConfig['plugins']): Promise<void> {
  await build({
    plugins,
    base: '/lab/',
    logLevel: 'error',
    build: {
      outDir: LAB_FOLDER,
      emptyOutDir: true,
      // Node runs this build too, and cannot fetch a preload.
      modulePreload: false,
      rolldownOptions: { input: 'tests/lab/index.html' },
    },
  });
}

/** What each golden run reaches in Node on the built lab, by name, for a browser to match. */
export function playGoldensInNode(): Record<string, unknown> {
  const json = execFileSync(process.execPath, ['--import', 'tsx', 'tests/lab/in-node.ts'], {
    encoding: 'utf8',
  });
  return JSON.parse(json) as Record<string, unknown>;
}
