import { openScreen } from './support/screen';
import { expect, test } from './support/test';

const ENGINE = /\/assets\/engine-[\w-]+\.js$/;

/** Opens a page on which idle callbacks wait for `window.goIdle()`, and lists its requests. */
async function openBusy(page, url) {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.clock.install();
  await page.addInitScript(() => {
    const waiting = [];
    window.requestIdleCallback = (callback) => waiting.push(callback);
    window.goIdle = () => waiting.splice(0).forEach((callback) => callback());
  });
  await page.goto(url);
  await expect(page.locator('a[href$="/games/snake"]').first()).toBeVisible();
  await page.clock.fastForward(5000);
  return (pattern) => asked.filter((address) => pattern.test(address));
}

/** A page starts to listen a moment after it is shown. */
const focusUntil = (link, isDone) =>
  expect
    .poll(async () => {
      await link.blur();
      await link.focus();
      return isDone();
    })
    .toBe(true);

test('Home is shown without the engine, and fetches it once idle', async ({ page }) => {
  const asked = await openBusy(page, '/');
  expect(asked(ENGINE)).toEqual([]);
  const askedOnceIdle = () => page.evaluate(() => window.goIdle()).then(() => asked(ENGINE));
  await expect.poll(askedOnceIdle).toHaveLength(1);
  await expect.poll(() => asked(/playable-/).length).toBeGreaterThan(5);
});

test('focus on a game fetches that game alone', async ({ page }) => {
  const asked = await openBusy(page, '/games');
  await focusUntil(page.locator('a[href$="/games/snake"]').first(), () => asked(ENGINE).length > 0);
  expect(asked(ENGINE)).toHaveLength(1);
  await expect.poll(() => asked(/playable-/)).toHaveLength(1);
});

test('under Save-Data nothing is fetched ahead', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  const asked = await openBusy(page, '/games');
  await page.locator('a[href$="/games/snake"]').first().focus();
  await page.evaluate(() => window.goIdle());
  // A later import that has arrived shows that an earlier one would have been asked for.
  await page.getByRole('link', { name: 'Sign In' }).click();
  await expect(page.getByRole('heading', { name: 'Welcome Back!' })).toBeVisible();
  expect(asked(/warm-up-|engine-/)).toEqual([]);
});

test('React rests while nothing shown changes, and the engine in a pause', async ({ page }) => {
  await page.setViewportSize({ width: 420, height: 620 });
  await page.addInitScript(() => {
    window.commits = 0;
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => window.commits++,
    };
  });
  const commits = () => page.evaluate(() => window.commits);
  const screen = await openScreen(page, '/games/snake?seed=rest');
  await page.waitForLoadState('networkidle');
  await screen.start();
  await page.keyboard.press('ArrowUp');
  await screen.ticks(6);
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  const before = await commits();
  expect(before).toBeGreaterThan(0);
  await screen.ticks(30);
  expect((await screen.inspect()).recording.ticks).toBe(36);
  expect(await commits()).toBe(before);

  await page.keyboard.press('Escape');
  await screen.expectState('paused');
  await screen.ticks(12);
  expect(await page.evaluate(() => window.testClock.isIdle())).toBe(true);
});
