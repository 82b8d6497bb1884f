import { build } from 'vite';

export const LAB_FOLDER = '.cache/lab';

/** Playwright's global set-up. The lab page is built like the product, but is no part of it. */
export default async function buildLab() {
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

/** A page of its own that has `window.lab`. */
export async function openLab(context) {
  const page = await context.newPage();
  await page.route('**/lab/**', (route) =>
    route.fulfill({
      path: LAB_FOLDER + new URL(route.request().url()).pathname.slice('/lab'.length),
    }),
  );
  await page.goto('/lab/tests/lab/index.html');
  return page;
}
