import { once } from 'node:events';
import { createServer } from 'node:http';
import { variantFragment } from '#variants/link.ts';
import { installClock } from './support/clock';
import { test as onStaticHost } from './support/hosts';
import { misfits, outOfView } from './support/layout';
import { expect, test as onServer } from './support/test';

/** Somebody's long page on another origin, with a field to type in above the frame. */
const blogPage = (
  src,
  attributes,
) => `<!doctype html><title>A blog</title><link rel="icon" href="data:,">
<body style="margin:0;width:3000px;height:3000px"><input aria-label="Comment" autofocus>
<iframe src="${src}" ${attributes} width="320" height="320" style="position:absolute;top:200px;left:20px;border:0"></iframe>
<script>window.heard = []; addEventListener('message', ({ data }) => heard.push(data));</script>`;

const withBlog = (base) =>
  base.extend({
    expectedErrors: /Requested http:\/\/localhost:/,
    blog: async ({ page, baseURL }, run) => {
      let html = '';
      const server = createServer((_, response) =>
        response.setHeader('Content-Type', 'text/html').end(html),
      );
      await once(server.listen(0, '127.0.0.1'), 'listening');
      await page.addInitScript(installClock);
      await run(async (path, attributes = '') => {
        html = blogPage(new URL(path, baseURL), attributes);
        await page.goto(`http://localhost:${server.address().port}/`);
        return page.frames()[1];
      });
      server.close().closeAllConnections();
    },
  });
const test = withBlog(onServer);

const button = (frame, name) => frame.getByRole('button', { name, exact: true });
const expectState = (frame, state) =>
  expect(frame.getByRole('application')).toHaveAttribute('data-state', state);
const ticks = (frame, count) => frame.evaluate((n) => window.testClock.ticks(n), count);
const scrollOf = (page) => page.evaluate(() => [scrollX, scrollY]);

async function ready(frame) {
  await expectState(frame, 'menu');
  await frame.evaluate(() => window.testClock.freeze());
}

const playToEnd = (frame) =>
  frame.getByRole('application').evaluate((area) => {
    for (let second = 0; second < 600 && area.inspectRun().phase !== 'finished'; second++)
      window.testClock.ticks(60);
  });

/** By the pointer alone, since Playwright's click would scroll the button into view. */
async function press(page, frame, name) {
  await expect(button(frame, name)).toBeVisible();
  const { x, y } = await button(frame, name).boundingBox();
  await page.mouse.click(x + 20, y + 10);
}

test('an embed plays on another site, and leaves its focus and its scroll alone @slow', async ({
  page,
  blog,
}) => {
  // The foot of the frame is out of view, so any scrolling into view would show.
  await page.setViewportSize({ width: 500, height: 470 });
  // The result is held back, so that it opens after the reader has left the game.
  const heldResult = new Promise((hold) => void page.route('**/PlayerResult-*.js', hold));
  const frame = await blog('/embed/flappy-bird?seed=a', 'allow="screen-wake-lock"');
  const comment = page.getByLabel('Comment');
  await ready(frame);
  await expect(comment).toBeFocused();

  await press(page, frame, 'Start Game');
  await expectState(frame, 'playing');
  for (const key of ['ArrowDown', 'PageDown', 'End', 'ArrowRight', 'Space'])
    await page.keyboard.press(key);
  await page.mouse.wheel(0, 300);
  await ticks(frame, 5);
  await comment.click();
  await expectState(frame, 'paused');
  await expect(comment).toBeFocused();

  await press(page, frame, 'Resume');
  await expectState(frame, 'playing');
  await playToEnd(frame);
  await expectState(frame, 'finished');
  await comment.click();
  await expect.poll(() => frame.evaluate(() => document.hasFocus())).toBe(false);
  await (await heldResult).continue();
  await expect(frame.getByRole('dialog', { name: 'Game Complete!' })).toBeVisible();
  await expect(comment).toBeFocused();
  const run = { source: 'gamebar', game: 'flappy-bird', mode: 'classic' };
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([
      { ...run, type: 'start' },
      { ...run, type: 'finish', score: 0, outcome: 'loss', assisted: false },
    ]);

  await ticks(frame, 30);
  await press(page, frame, 'Close');
  await press(page, frame, 'Show Result');
  await expect(button(frame, 'Play Again')).toBeFocused();
  for (const key of ['ArrowDown', 'PageDown', 'End']) await page.keyboard.press(key);
  await ticks(frame, 30);
  await page.keyboard.press('Enter');
  await expectState(frame, 'playing');
  expect(await scrollOf(page)).toEqual([0, 0]);
});

test.describe('by touch', () => {
  test.use({
    hasTouch: true,
    expectedErrors: /Requested http:\/\/localhost:|Permissions policy violation/,
  });

  test('everything fits a sandboxed frame of 320×320, which has no storage @slow', async ({
    page,
    blog,
  }) => {
    const frame = await blog('/embed/space-invaders/?mode=deluxe', 'sandbox="allow-scripts"');
    const expectFit = async (controls) => {
      expect(await misfits(frame)).toEqual([]);
      expect(await outOfView(frame.locator(controls))).toEqual([]);
    };
    await ready(frame);
    await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow(/sandboxed/);
    await expectFit('[role=application] :is(h1, [data-autofocus], [aria-label=Mute])');
    await button(frame, 'Start Game').tap();
    await expectState(frame, 'playing');
    await ticks(frame, 60);
    await expect.poll(() => misfits(frame)).toEqual([]);
    await button(frame, 'Pause').tap();
    await expect(button(frame, 'Resume')).toBeVisible();
    await expectFit('[data-run-buttons] button');
    await button(frame, 'Resume').tap();
    await expectState(frame, 'playing');
    await playToEnd(frame);
    await expect(button(frame, 'Play Again')).toBeVisible();
    await expect
      .poll(() => outOfView(frame.locator('dialog :is(button, [data-outcome], dd)')))
      .toEqual([]);
    await expect(frame.getByRole('region', { name: 'Notices' })).toBeEmpty();
    await expect
      .poll(() => page.evaluate(() => window.heard.map(({ type }) => type)))
      .toEqual(['start', 'finish']);
  });
});

test.describe('the rest of the site', () => {
  test.use({ expectedErrors: /Requested http:\/\/localhost:|frame-ancestors|404/ });

  test('refuses to be framed @slow', async ({ blog }) => {
    const routes = [
      '',
      'games',
      'games/snake',
      'leaderboard',
      'auth',
      'profile',
      'party',
      'replay',
      'tune/snake',
      'nowhere',
    ];
    for (const route of routes) {
      expect((await blog(`/${route}`)).url(), route).toBe('chrome-error://chromewebdata/');
    }
    await expect((await blog('/embed/gone')).getByRole('alert')).toContainText(
      'does not have that game',
    );
  });
});

const hosted = withBlog(onStaticHost);
hosted.describe('on a static host under a sub-path', () => {
  // The not-found page first looks for the site at the host's root.
  hosted.use({
    serviceWorkers: 'allow',
    expectedErrors: /Requested http:\/\/(localhost:|[\d.:]+\/assets)|404|MIME type/,
  });

  hosted(
    'an escaped variant plays, and the site never stands in for the player @slow',
    async ({ page, blog }) => {
      const variant = {
        format: 'gamebar-variant',
        version: 1,
        game: 'hangman',
        mode: 'classic',
        name: 'Week 3',
        values: {},
      };
      const fragment = variantFragment({ rulesVersion: 1 }, variant);
      const frame = await blog(`embed/hangman/${fragment.replace('#', '%23')}`);
      await expect(frame.getByRole('heading', { name: 'Week 3' })).toBeVisible();
      await expect((await blog('embed/gone')).getByRole('alert')).toContainText(
        'does not have that game',
      );

      await page.goto('');
      await expect
        .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
        .toBe('activated');
      expect((await page.goto('embed/snake/')).fromServiceWorker()).toBe(false);
      await expect(button(page, 'Start Game')).toBeVisible();
      await expect(page.getByRole('navigation')).toHaveCount(0);
    },
  );
});
