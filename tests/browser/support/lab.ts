import { buildLab, LAB_FOLDER, LAB_PAGE } from '../../../scripts/build-lab';
import { RELEASED_LEVELS } from '../../harness/released-levels';

// Playwright's global set-up.
export default () => buildLab([RELEASED_LEVELS]);

/** A page of its own that has `window.lab`. */
export async function openLab(context, origin = '') {
  const page = await context.newPage();
  await page.route('**/lab/**', (route) =>
    route.fulfill({
      path: LAB_FOLDER + new URL(route.request().url()).pathname.slice('/lab'.length),
    }),
  );
  await page.goto(origin + LAB_PAGE);
  return page;
}

const labs = new WeakMap();

/** One lab page for a whole browser, for work that shows nothing. */
export function sharedLab(browser) {
  // Every request is answered from the folder, so the origin needs no server.
  const open = async () => openLab(await browser.newContext(), 'http://127.0.0.1');
  if (!labs.has(browser)) labs.set(browser, open());
  return labs.get(browser);
}
