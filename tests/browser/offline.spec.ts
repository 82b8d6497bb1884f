import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gameIds } from '../../scripts/game-folders';
import { STUDIO_PAGE } from '../../scripts/site/routes';
import { playSnake, startSignedIn } from './support/account';
import { download } from './support/export';
import { builtChunks, isNextRelease, test } from './support/hosts';
import { openScreen } from './support/screen';
import { expect, expectAccessible } from './support/test';

test.use({ serviceWorkers: 'allow', viewport: { width: 420, height: 620 } });

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const updateButton = (page) => page.getByRole('button', { name: 'Update', exact: true });
const cacheNames = (page) => page.evaluate(() => caches.keys());
const chunkOf = (module) => builtChunks()[module].file;

const untilStored = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');

/** The page looks for a new release whenever the player comes back to it. */
const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

const hasWaitingRelease = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

/** Follows a link inside the app, which keeps the engine running. */
const moveTo = (page, url) =>
  page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, url);

test('after one visit, the games, the profile and replay links work offline @slow', async ({
  page,
  context,
  host,
}) => {
  await startSignedIn(context);
  await page.goto('');
  await untilStored(page);
  const wasFetched = (module) => host.asked.some((path) => path.endsWith(chunkOf(module)));
  expect(['play', STUDIO_PAGE].filter(wasFetched)).toEqual(['play']);
  host.stop();
  await context.setOffline(true);

  await page.goto('games/');
  await expect(heading(page, 'Game Library')).toBeVisible();
  const shownGame = () =>
    page.evaluate(
      () => document.querySelector('[data-state=menu]')?.inspectRun()?.recording.setup.gameId,
    );
  for (const id of gameIds()) {
    await moveTo(page, `${host.url}games/${id}?preview=1`);
    await expect.poll(shownGame).toBe(id);
  }
  await playSnake(await openScreen(page, 'games/snake'));
  // The best run's replay is encoded and saved a moment after the finish.
  await expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  const replayCount = () =>
    new Promise((resolve) => {
      indexedDB.open('gamebar').onsuccess = ({ target }) => {
        const count = target.result.transaction('replays').objectStore('replays').count();
        count.onsuccess = () => resolve(count.result);
      };
    });
  await expect.poll(() => page.evaluate(replayCount)).toBeGreaterThan(0);

  const response = await page.goto('profile?tab=games');
  expect(response.headers()['content-security-policy']).toContain("default-src 'self'");
  await page.goto(await page.getByRole('link', { name: /^Watch your best/ }).getAttribute('href'));
  await expect(page.getByText('Verified')).toBeVisible();
  await page.goto('deep/in/nowhere');
  await expect(heading(page, 'Page not found')).toBeVisible();
});

for (const first of ['tune/snake', 'auth']) {
  test(`the studio is kept once used, after a first visit to /${first} @slow`, async ({
    page,
    host,
  }) => {
    await page.goto(first);
    await untilStored(page);
    if (first === 'auth') await moveTo(page, `${host.url}tune/snake`);
    const { file, css } = builtChunks()[STUDIO_PAGE];
    const areStored = async (files) =>
      (await Promise.all(files.map((name) => caches.match(name)))).every(Boolean);
    await expect.poll(() => page.evaluate(areStored, [file, ...css])).toBe(true);
    await expect(page.getByRole('application')).toHaveAttribute('data-state', 'menu');

    // The pieces of an exported game are kept only once they are used.
    const pieces = () =>
      page.evaluate(async () => {
        const stored = await (await caches.open((await caches.keys())[0])).keys();
        return stored.filter(({ url }) => url.includes('/export-')).length;
      });
    const exportGame = async () => {
      await page.getByRole('radio', { name: 'Share', exact: true }).click();
      await download(page, 'Export game', test.info().outputPath('snake.html'));
    };
    expect(await pieces()).toBe(0);
    await exportGame();
    await expect.poll(pieces).toBe(2);
    host.stop();
    await exportGame();
    await openScreen(page, 'tune/pong');
  });
}

test('it can be installed, with icons of the sizes that it claims @slow', async ({
  page,
  context,
  request,
}) => {
  await page.goto('auth');
  await page.getByRole('banner').getByRole('link', { name: 'GameBAR' }).click();
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const { icons } = JSON.parse(data);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const apple = await page.locator('link[rel=apple-touch-icon]').evaluate(({ href }) => href);
  for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('an update waits for consent and for the run, and spares another tab @slow', async ({
  page,
  context,
  host,
}) => {
  const screen = await openScreen(page, 'games/snake');
  await untilStored(page);
  await screen.start();
  let loads = 0;
  page.on('load', () => loads++);

  host.publishNextRelease();
  await comeBack(page);
  await expect.poll(() => hasWaitingRelease(page)).toBe(true);

  const other = await context.newPage();
  await other.goto('auth');
  await expect(updateButton(other)).toBeVisible();
  await expectAccessible(other);
  expect(await isNextRelease(other)).toBe(false);
  await expect(updateButton(page)).toBeHidden();
  await Promise.all([other.waitForEvent('load'), updateButton(other).click()]);
  expect(await isNextRelease(other)).toBe(true);
  await expect(heading(other, 'Welcome Back!')).toBeVisible();
  await other.close();

  await page.bringToFront();
  await expect(updateButton(page)).toBeHidden();
  if ((await screen.area.getAttribute('data-state')) === 'paused') await page.keyboard.press('p');
  await page.keyboard.press('ArrowUp');
  await screen.waitForFinish();
  // The old release's library is gone from the host, and this tab has never loaded it.
  await screen.dialog.getByRole('link', { name: 'Back to Games' }).click();
  await expect(heading(page, 'Game Library')).toBeVisible();
  expect(loads).toBe(0);
  expect(await cacheNames(page)).toHaveLength(2);

  await Promise.all([page.waitForEvent('load'), updateButton(page).click()]);
  expect(await isNextRelease(page)).toBe(true);
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining('next-')]);
});

test.describe(() => {
  test.use({ hostStyle: { fallback: 'index.html' }, expectedErrors: /is missing/ });

  test('a release that is half uploaded is not offered until it is whole @slow', async ({
    page,
    host,
  }) => {
    await page.goto('');
    await untilStored(page);
    host.publishNextRelease();
    const file = `${host.folder}/${chunkOf('scenes/pong/playable.ts').replace('.js', '-next.js')}`;
    const code = readFileSync(file);
    rmSync(file);
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
    expect(outcome).toBe('redundant');
    await expect(updateButton(page)).toBeHidden();

    writeFileSync(file, code);
    await comeBack(page);
    await expect(updateButton(page)).toBeVisible();
  });
});
