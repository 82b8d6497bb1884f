import { readdirSync, readFileSync } from 'node:fs';
import { startSignedIn, storedUser } from './support/account';
import { appIsReady, openBeforeScripts } from './support/before-scripts';
import { test as hostedTest } from './support/hosts';
import { expect, SIZES, test } from './support/test';
import { SITE_FOLDER } from './support/site-folder';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const area = (page) => page.getByRole('application');

/** From the build, so that a new page or game is covered at once. */
const prerenderedRoutes = () =>
  readdirSync(SITE_FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .flatMap(
      (file) =>
        /data-prerendered="(.*?)"/.exec(readFileSync(`${SITE_FOLDER}/${file}`, 'utf8'))?.[1] ?? [],
    );

/** React reports a mismatch as an uncaught error, which fails any journey, and drops the markup. */
async function expectHydrated(page, routes) {
  await page.addInitScript(() => {
    document.addEventListener(
      'readystatechange',
      () => (window.firstHeading ??= document.querySelector('h1')),
    );
  });
  for (const route of routes) {
    await page.goto(`./${route}`);
    await appIsReady(page);
    expect(await page.evaluate(() => window.firstHeading.isConnected), `/${route}`).toBe(true);
    await page.evaluate(() => localStorage.clear());
  }
}

test('every prerendered route is hydrated without an error @slow', async ({ page }) => {
  const routes = prerenderedRoutes();
  expect(routes).toEqual(
    expect.arrayContaining(['', 'games', 'games/snake', 'auth', 'leaderboard']),
  );
  // Hydration needs no engine, and booting one for each game is slow.
  await page.route('**/engine-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'await new Promise(() => {})' }),
  );
  await page.route('**/playable-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'await new Promise(() => {})' }),
  );
  await expectHydrated(page, routes);
});

hostedTest.describe('on a tablet far from the build in place and time', () => {
  hostedTest.use({
    viewport: SIZES.tablet,
    hasTouch: true,
    isMobile: true,
    locale: 'ar-EG',
    timezoneId: 'Pacific/Kiritimati',
  });

  hostedTest('pages are hydrated, and links keep to the sub-path @slow', async ({ page, host }) => {
    await expectHydrated(page, ['games/space-invaders?utm_source=chat', 'leaderboard', '']);
    const { pathname } = new URL(host.url);
    await expect(page.getByRole('link', { name: 'Start Playing' })).toHaveAttribute(
      'href',
      `${pathname}games`,
    );
    await expect(page.getByRole('link', { name: 'Play Today’s Challenge' })).toBeVisible();
  });
});

test('a game link is whole before its scripts, and an early Start starts it', async ({ page }) => {
  for (const press of [
    () => button(page, 'Start Game').dblclick(),
    () => page.keyboard.press('Enter'),
  ]) {
    const arrive = await openBeforeScripts(page, '/games/tic-tac-toe');
    for (const name of ['Tic Tac Toe', 'Game Info', 'How to Play']) {
      await expect(heading(page, name)).toBeVisible();
    }
    await area(page)
      .locator('img')
      .first()
      .evaluate((art) => art.decode());
    await expect(button(page, 'Start Game')).toBeFocused();
    await press();
    await arrive();
    await expect(area(page)).toHaveAttribute('data-state', 'playing');
    await page.goto('/leaderboard');
    await page.evaluate(() => localStorage.clear());
  }
});

test('a signed-in player sees no invitation, and an early choice and Start count @slow', async ({
  page,
  context,
}) => {
  await startSignedIn(context);
  let arrive = await openBeforeScripts(page, '/');
  await expect(page.getByRole('link', { name: 'Start Playing' })).toBeVisible();
  await expect(
    page.getByRole('link', { name: /Sign In|Join for Free|Create Account/ }),
  ).toHaveCount(0);
  await arrive();

  arrive = await openBeforeScripts(page, '/auth');
  await expect(heading(page, 'Welcome Back!')).toBeHidden();
  await arrive();

  arrive = await openBeforeScripts(page, '/games/snake');
  await page.getByRole('radio', { name: 'Deluxe' }).click();
  await button(page, 'Start Game').click();
  await arrive();
  await expect(page.getByRole('link', { name: 'Ada' })).toBeVisible();
  await expect(area(page)).toHaveAttribute('data-state', 'playing');
  expect(await area(page).evaluate((element) => element.inspectRun().recording.setup.mode)).toBe(
    'deluxe',
  );
});

test('a Deluxe link shows its own menu before its scripts, and an early Enter starts it @slow', async ({
  page,
}) => {
  const arrive = await openBeforeScripts(page, '/games/pong?mode=deluxe&utm_source=chat');
  await expect(page.getByRole('radio', { name: 'Deluxe' })).toBeChecked();
  await expect(page.getByLabel('Opponent')).toHaveValue('medium');
  await expect(page.getByText(/^Be first to 7/)).toBeVisible();
  await expect(button(page, 'Start Game')).toBeFocused();
  await page.keyboard.press('Enter');
  await arrive();
  await expect(area(page)).toHaveAttribute('data-state', 'playing');
  expect(await area(page).evaluate((element) => element.inspectRun().recording.setup.mode)).toBe(
    'deluxe',
  );
});

test("an address's parameters never show the wrong page first @slow", async ({ page }) => {
  for (const [url, wrong, right] of [
    ['/games?q=snake', page.getByText('Pong', { exact: true }), page.getByText(/ for "snake"/)],
    [
      '/games/tetris?preview=1',
      page.getByText('Coming Soon!'),
      button(page, 'Start Game').and(page.locator(':focus')),
    ],
    [
      '/games/snake?mode=deluxe.',
      button(page, 'Start Game'),
      page.getByRole('radio', { name: 'Deluxe', checked: true }),
    ],
    ['/games/pong#race=cut-off', button(page, 'Start Game'), heading(page, 'How to Play')],
  ]) {
    const arrive = await openBeforeScripts(page, url);
    await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible();
    await expect(wrong, url).toBeHidden();
    await arrive();
    await expect(right).toBeAttached();
  }
});

test('Back before the scripts arrive leads to the earlier page, with no hydration error @slow', async ({
  page,
}) => {
  const arrive = await openBeforeScripts(page, '/games');
  // The history of someone who went from Home to the library, and reloaded.
  await page.evaluate(() => {
    history.replaceState(null, '', '/');
    history.pushState(null, '', '/games');
  });
  await page.goBack({ waitUntil: 'commit' });
  await arrive();
  await expect(page.getByRole('link', { name: 'Start Playing' })).toBeVisible();
});

test('a form sent early is sent by the app, and never by the browser @slow', async ({ page }) => {
  const arrive = await openBeforeScripts(page, '/auth');
  await page.getByLabel('Email').fill('ada@example.com');
  await page.getByLabel('Password', { exact: true }).fill('Hunter-22');
  await page.keyboard.press('Enter');
  await arrive();
  await expect(page).toHaveURL('/');
  expect((await storedUser(page)).email).toBe('ada@example.com');
});

for (const address of ['/auth', '/auth?not=hydrated']) {
  test(`${address} keeps what a password manager filled early @slow`, async ({ page }) => {
    const arrive = await openBeforeScripts(page, address);
    await page.evaluate(() => {
      document.querySelector('[name=email]').value = 'ada@example.com';
      document.querySelector('[name=password]').value = 'Hunter-22';
    });
    await arrive();
    await page.getByRole('button', { name: 'Sign In', exact: true }).click();
    await expect(page).toHaveURL('/');
    expect((await storedUser(page)).email).toBe('ada@example.com');
  });
}

hostedTest.describe('where Home stands in for every missing page', () => {
  hostedTest.use({
    hostStyle: { fallback: 'index.html' },
    expectedErrors: /404|MIME type|^Requested http:\/\/127\.0\.0\.1:/,
  });

  hostedTest("it is not shown, and a sentence's full stop is dropped", async ({ page, host }) => {
    const arrive = await openBeforeScripts(page, 'games/snake.');
    await expect(page.getByText('Pull up a stool.')).toBeAttached();
    await expect(page.getByText('Pull up a stool.')).toBeHidden();
    await arrive();
    await expect(heading(page, 'Snake')).toBeVisible();
    await expect(page).toHaveURL(`${host.url}games/snake`);
  });
});

test('an old browser is told so, and runs nothing that could fail', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('/games/snake', { waitUntil: 'commit' });
  await expect(heading(page, 'This browser is too old for GameBAR')).toBeVisible();
  await expect(page.getByText('Safari 16.4')).toBeVisible();
  await expect(page.locator('#root, script[type=module]')).toHaveCount(0);
});
