import { readFileSync } from 'node:fs';
import { gameIds } from '../../scripts/game-folders';
import { enter, playSnake, storedUser } from './support/account';
import { builtChunks, isNextRelease, test } from './support/hosts';
import { openScreen } from './support/screen';
import { expect, test as plainTest } from './support/test';
import { SITE_FOLDER } from './support/site-folder';

test.use({ viewport: { width: 420, height: 620 } });

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const built = (file) => readFileSync(`${SITE_FOLDER}/${file}`, 'utf8');

test.describe('on a plain static host, under a sub-path', () => {
  test('a game link plays, and leads on through the portal @slow', async ({ page, host }) => {
    const screen = await openScreen(page, 'games/snake?seed=a#here');
    await expect(page).toHaveURL(`${host.url}games/snake/?seed=a#here`);
    await playSnake(screen);
    await screen.dialog.getByRole('link', { name: 'Back to Games' }).click();
    await expect(heading(page, 'Game Library')).toBeVisible();
    await expect(page.locator('link[rel=stylesheet][href*="/index-"]')).toHaveCount(1);
    await page.reload();
    await expect(heading(page, 'Game Library')).toBeVisible();
    await page.getByRole('banner').getByRole('link', { name: 'GameBAR' }).click();
    await expect(page).toHaveURL(host.url);
    await page
      .locator('main img')
      .first()
      .evaluate((image) => image.decode());
  });

  test('each page opens from its address @slow', async ({ page, host }) => {
    for (const [address, name, route = address] of [
      ['index.html', 'Featured Games', ''],
      ['leaderboard/', 'Leaderboards', 'leaderboard'],
      ['party', 'Party', 'party'],
      ['auth', 'Welcome Back!'],
      ['profile/index.html', 'Login Required', 'profile'],
    ]) {
      await page.goto(address);
      await expect(heading(page, name)).toBeVisible();
      await expect(page).toHaveURL(host.url + route);
    }
  });

  test('a game is fetched beside the shell, unless it is coming soon', async ({ page, host }) => {
    const files = builtChunks();
    const fetched = (module) => host.asked.some((path) => path.endsWith(files[module].file));
    await page.goto('games/tetris');
    await expect(page.getByText('Coming Soon!')).toBeVisible();
    expect(fetched('engine')).toBe(false);

    await page.route(`**/${files['index.html'].file}`, () => {});
    host.asked.length = 0;
    await page.goto('games/pong', { waitUntil: 'commit' });
    const wanted = ['play', 'engine', 'scenes/pong/playable.ts'];
    await expect.poll(() => wanted.filter(fetched)).toEqual(wanted);
    expect(fetched('scenes/snake/playable.ts')).toBe(false);
  });
});

// These hosts serve a page away from its folder, so the browser's first guess at the root misses.
for (const [name, hostStyle] of Object.entries({
  'does not redirect a folder': { folders: 'serve' },
  'answers every miss with index.html': { folders: 'miss', fallback: 'index.html' },
})) {
  test.describe(`on a host that ${name}`, () => {
    test.use({ hostStyle, expectedErrors: /404|MIME type|^Requested http:\/\/127\.0\.0\.1:/ });

    test('deep links open, and an unknown game leads to the library @slow', async ({
      page,
      host,
    }) => {
      await page.goto('games/hangman');
      await expect(page.getByText('Coming Soon!')).toBeVisible();
      await page.goto('games/unheard-of');
      await expect(heading(page, 'Game Library')).toBeVisible();
      await expect(page).toHaveURL(`${host.url}games`);
      await page.goto('nowhere');
      await expect(heading(page, 'Page not found')).toBeVisible();
    });
  });
}

test.describe('a new release while a tab is open, with no service worker', () => {
  test.use({ expectedErrors: /404|MIME type/ });

  test('leaves the run alone, then reloads once for a missing page @slow', async ({
    page,
    host,
  }) => {
    const screen = await openScreen(page, 'games/snake');
    let loads = 0;
    page.on('load', () => loads++);
    host.publishNextRelease();
    await playSnake(screen);
    expect(loads).toBe(0);

    await screen.dialog.getByRole('link', { name: 'Back to Games' }).click();
    await expect(heading(page, 'Game Library')).toBeVisible();
    expect(await isNextRelease(page)).toBe(true);
    await expect.poll(() => loads).toBe(1);
  });
});

test.describe('over plain HTTP on a home network', () => {
  test.use({ hostStyle: { name: 'arcade.test', prefix: '/' }, serviceWorkers: 'allow' });

  test('sign-up, play and Share work @slow', async ({ page, host }) => {
    await page.goto('');
    expect(
      await page.evaluate(() => [
        isSecureContext,
        'randomUUID' in crypto,
        navigator.clipboard ?? navigator.locks ?? navigator.serviceWorker,
      ]),
    ).toEqual([false, false, undefined]);
    await enter(page, 'ada@example.com', 'Ada');

    const screen = await openScreen(page, 'games/snake');
    await screen.press('Share');
    await expect(page.getByLabel('Link', { exact: true })).toHaveValue(`${host.url}games/snake/`);
    await page.keyboard.press('Escape');
    const score = await playSnake(screen);
    await expect.poll(async () => (await storedUser(page)).highestScore).toBe(score);

    await screen.press('Challenge a Friend');
    await screen.press('Copy Link');
    await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
    await expect(page.getByText('Verified')).toBeVisible();
  });
});

plainTest(
  'each game has a page with its own title, description and picture',
  async ({ request }) => {
    const seen = new Set();
    for (const id of gameIds()) {
      const html = built(`games/${id}/index.html`);
      const preview = (name) => new RegExp(`"og:${name}" content="(.+?)"`).exec(html)[1];
      expect(html).toContain(`<title>${preview('title')}</title>`);
      const picture = await request.get(
        new URL(preview('image'), `http://site/games/${id}/`).pathname,
      );
      const png = await picture.body();
      expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
        'PNG',
        1200,
        630,
      ]);
      seen.add(preview('title')).add(preview('description')).add(png.toString('base64'));
    }
    expect(seen.size).toBe(gameIds().length * 3);
  },
);

plainTest('the site carries the licences of what is in it', () => {
  for (const name of ['gamebar', 'phaser', 'eventemitter3', 'react', '@fontsource/lilita-one']) {
    const section = built('licenses.txt')
      .split('\n## ')
      .find((text) => text.startsWith(`${name} - `));
    expect(section, name).toMatch(/copyright/i);
  }
});
