import { enter, PASSWORD, playSnake, startSignedIn, storedUser } from './support/account';
import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

// Software rendering is the cost of playing, so the window is small.
test.use({ viewport: { width: 560, height: 680 }, hasTouch: true });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const best = (page) => page.getByLabel('Best', { exact: true });

test('a player signs up, plays, reloads, logs out and finds it all again @slow', async ({
  page,
}) => {
  const screen = await openScreen(page, '/games/snake');
  await playSnake(screen);
  await expect(screen.dialog).toContainText('Sign up and keep this score');
  await screen.press('Close');
  // On a touch screen the site's bar comes back with the menu.
  await screen.press('Restart');
  await enter(page, 'Ada@example.com', 'Ada');
  expect(await storedUser(page)).toMatchObject({ coins: 500, gamesPlayed: 0 });

  await page.goto('/games/snake');
  await screen.ready();
  await expect(best(page)).toBeHidden();
  const score = await playSnake(screen);
  await expect(screen.dialog).toContainText('New best!');
  await expect(screen.dialog.getByRole('link', { name: 'Save a backup' })).toBeHidden();
  await expectAccessible(page);
  const user = await storedUser(page);
  expect(user).toMatchObject({ gamesPlayed: 1, highestScore: score });
  await expect(screen.dialog).toContainText(`+${user.coins - 500} coin`);

  await page.reload();
  await expect(best(page)).toHaveText(String(score));
  await expect(region(page, 'Your Stats')).toContainText('Times Played1');
  await button(page, 'Logout').click();
  await expect(best(page)).toBeHidden();
  await expect(region(page, 'Your Stats')).toBeHidden();
  expect(await storedUser(page)).toBeNull();

  await enter(page, 'ada@EXAMPLE.com');
  expect(await storedUser(page)).toEqual(user);
  expect(JSON.stringify(await page.context().storageState())).not.toContain(PASSWORD);
});

test('two tabs both count, and two accounts each keep their own @slow', async ({
  page,
  context,
}) => {
  await startSignedIn(context);
  const first = await openScreen(page, '/games/snake');
  const second = await openScreen(await context.newPage(), '/games/snake');
  const score = await playSnake(first);
  await expect(best(second.page)).toHaveText(String(score));
  await playSnake(second);
  await expect(region(page, 'Your Stats')).toContainText('Times Played2');
  const ada = await storedUser(page);

  await second.press('Close');
  await second.press('Restart');
  await button(second.page, 'Logout').click();
  await expect(region(page, 'Your Stats')).toBeHidden();
  await enter(second.page, 'bo@example.com');
  await second.page.close();
  await first.press('Close');
  await first.press('Restart');
  await expect(page.getByRole('link', { name: 'bo', exact: true })).toBeVisible();
  await playSnake(first);
  expect(await storedUser(page)).toMatchObject({ username: 'bo', level: 15, gamesPlayed: 248 });

  await page.goto('/leaderboard');
  await expect(region(page, 'On This Device').getByRole('listitem')).toHaveCount(2);
  await button(page, 'Logout').click();
  await enter(page, ada.email);
  expect(await storedUser(page)).toEqual(ada);
});

test('a backup brings a deleted account back @slow', async ({ page, context }) => {
  await startSignedIn(context);
  const upload = (file) => page.getByLabel('Backup file').setInputFiles(file);
  await page.goto('/profile?tab=settings');
  await upload('tests/fixtures/account/backup-v1.json');
  await expect(page.getByRole('table', { name: 'Changes' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Import').click();
  const user = await storedUser(page);
  expect(user.gamesPlayed).toBe(3);

  const downloading = page.waitForEvent('download');
  await button(page, 'Export Backup').click();
  const file = await (await downloading).path();
  await button(page, 'Delete Account Data').click();
  await button(page, 'Delete').click();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['test_seeded']);

  await enter(page, user.email);
  await page.goto('/profile?tab=settings');
  await upload(file);
  await expect(page.getByRole('dialog')).toContainText('1 personal best and 1 replay');
  await button(page, 'Import').click();
  expect(await storedUser(page)).toEqual(user);
});

test('with site data blocked, an account lasts for the tab @slow', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  const screen = await openScreen(page, '/games/snake');
  await expect(page.getByText('Progress is not saved')).toHaveCount(1);
  await page.getByRole('button', { name: /^Dismiss/ }).click();
  await enter(page, 'ada@example.com', 'Ada');
  await page.goBack();
  // The clock is still stopped, and the game needs frames to load.
  const stepState = () => screen.ticks(1).then(() => screen.area.getAttribute('data-state'));
  await expect.poll(stepState).toBe('menu');
  const score = await playSnake(screen);
  await expect(best(page)).toHaveText(String(score));
  await expect(page.getByText('Progress is not saved')).toHaveCount(0);
});

test('with storage full to its real quota a game plays, under one notice @slow', async ({
  page,
  context,
}) => {
  await startSignedIn(context);
  const screen = await openScreen(page, '/games/snake');
  await page.evaluate(() => {
    for (let size = 2 ** 22, slot = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${slot++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const score = await playSnake(screen);
  await expect(best(page)).toHaveText(String(score));
  await expect(page.getByText('Progress is not saved: storage for this site is full')).toHaveCount(
    1,
  );
});

test('damaged settings are set aside, and the account beside them is intact @slow', async ({
  page,
  context,
}) => {
  await startSignedIn(context);
  const score = await playSnake(await openScreen(page, '/games/snake'));
  await page.evaluate(() => localStorage.setItem('gamebar_device', '{'));
  await page.reload();
  await expect(best(page)).toHaveText(String(score));
  expect(await page.evaluate(() => localStorage.getItem('gamebar_device_damaged_1'))).toBe('{');
});

/** Runs in the page. */
function overlapsInNavBar() {
  const boxes = [...document.querySelectorAll('nav :is(a, button, input)')]
    .map((control) => ({ name: control.outerHTML, ...control.getBoundingClientRect().toJSON() }))
    .filter(({ width }) => width > 0)
    .sort((a, b) => a.left - b.left);
  return boxes.filter((box, index) => box.right > (boxes[index + 1]?.left ?? innerWidth) + 1);
}

test('every account screen is accessible, and holds any username @slow', async ({
  page,
  context,
}) => {
  const username = `<b>Zoë</b> 🎮 ${'W'.repeat(187)}`;
  const check = async () => {
    await expectAccessible(page);
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
      expect(await page.evaluate(overlapsInNavBar)).toEqual([]);
    }
  };
  await page.goto('/auth');
  await button(page, "Don't have an account? Sign up").click();
  await page.getByLabel('Password', { exact: true }).fill('abc');
  await button(page, 'Create Account').click();
  await check();

  await startSignedIn(context, {
    username,
    coins: 123_456,
    email: `${'e'.repeat(200)}@example.com`,
  });
  await playSnake(await openScreen(page, '/games/snake'));
  await page.goto('/profile');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(username);
  for (const name of ['Overview', 'Games', 'Achievements', 'Settings']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByRole('tabpanel', { name })).toBeVisible();
    await check();
  }
  await button(page, 'Edit Profile').click();
  await check();
  await page.goto('/leaderboard');
  await expect(region(page, 'On This Device')).toContainText(username);
  await check();
});

test('music is off at first, plays when switched on, and stops in a hidden tab @slow', async ({
  page,
  context,
}) => {
  await startSignedIn(context);
  await page.addInitScript(() => {
    // Puts a meter in place of the speakers.
    window.AudioContext = class extends AudioContext {
      meter = (window.music = new AnalyserNode(this));
      get destination() {
        return this.meter;
      }
    };
  });
  const state = () => page.evaluate(() => window.music?.context.state);
  const level = () =>
    page.evaluate(() => {
      const samples = new Float32Array(2048);
      window.music?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  await page.goto('/profile?tab=settings');
  const toggle = page.getByRole('switch', { name: 'Background Music' });
  await expect(toggle).not.toBeChecked();
  expect(await state()).toBeUndefined();
  await toggle.click();
  await expect.poll(level).toBeGreaterThan(0.01);
  await setHidden(true);
  await expect.poll(state).toBe('suspended');
  await setHidden(false);
  await expect.poll(state).toBe('running');
  await toggle.click();
  await expect.poll(state).toBe('closed');
});
