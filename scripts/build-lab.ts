import { build } from 'vite';

export const LAB_FOLDER = '.cache/lab';
export const LAB_PAGE = '/lab/tests/lab/index.html';

/** The lab page is built like the product, but is no part of it. */
export async function buildLab(): Promise<void> {
  await build({
    base: '/lab/',
    logLevel: 'error',
    build: {
      outDir: LAB_FOLDER,
      emptyOutDir: true,
      rolldownOptions: { input: 'tests/lab/index.html' },
    },
  });
}
