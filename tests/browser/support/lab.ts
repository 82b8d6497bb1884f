import { LAB_FOLDER, LAB_PAGE } from '../../../scripts/build-lab';

// Playwright's global set-up.
export { buildLab as default } from '../../../scripts/build-lab';

/** A page of its own that has `window.lab`. */
export async function openLab(context) {
  const page = await context.newPage();
  await page.route('**/lab/**', (route) =>
    route.fulfill({
      path: LAB_FOLDER + new URL(route.request().url()).pathname.slice('/lab'.length),
    }),
  );
  await page.goto(LAB_PAGE);
  return page;
}
