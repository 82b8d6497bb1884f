import { builtChunks } from './hosts';
import { SITE_FOLDER } from './site-folder';
import { expect } from './test';

/** Opens an address with the app's script held back, and returns a way to let it through. */
export async function openBeforeScripts(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const app = `**/${builtChunks(SITE_FOLDER)['index.html'].file}`;
  await page.route(app, (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState !== 'loading');
  return async () => {
    release();
    await appIsReady(page);
  };
}

export const appIsReady = (page) => expect(page.locator('html[data-prerendered]')).toHaveCount(0);
