import { startSignedIn } from './support/account';
import { sharedLab } from './support/lab';
import { openScreen } from './support/screen';
import { expect, test } from './support/test';

test('a level with a goal is picked, cleared and starred, and its replay verifies @slow', async ({
  page,
  context,
  browser,
}) => {
  await startSignedIn(context);
  // A link's seed would keep no stars, so the page's own seeds are made the same each time.
  await context.addInitScript(() => {
    let count = 0;
    crypto.getRandomValues = (array) => {
      new Uint8Array(array.buffer).fill(++count);
      return array;
    };
  });
  const screen = await openScreen(page, '/games/flappy-bird?mode=deluxe');
  const picker = page.getByRole('dialog', { name: 'Choose a level' });
  await page.getByRole('button', { name: /^Levels 0\// }).click();
  await expect(picker.getByRole('link', { name: /^\d+\. / })).toHaveCount(1);
  await picker.getByRole('link', { name: /^1\. / }).click();
  await expect(page.getByRole('heading', { name: /^Level 1/ })).toBeVisible();
  await screen.ready();

  const { seed, levels } = (await screen.inspect()).recording.setup;
  const lab = await sharedLab(browser);
  const choices = { mode: 'deluxe', seed, levels, level: 1, skill: 'expert' };
  const { recording } = await lab.evaluate((all) => window.lab.record('flappy-bird', all), choices);
  await screen.start();
  await screen.playByKeys({ recording, keys: { flap: 'Space' } });
  await screen.waitForFinish();
  await expect(screen.dialog).toContainText('Level cleared!');
  await expect(screen.dialog.getByRole('button', { name: 'Next Level' })).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.getByRole('heading', { name: /^Level 2/ })).toBeVisible();

  await page.reload();
  await screen.ready();
  await page.getByRole('button', { name: /^Levels [1-3]\// }).click();
  await expect(picker.getByRole('link', { name: /^\d+\. / })).toHaveCount(2);
  await picker.getByRole('link', { name: /on level 1: watch it/ }).click();
  await expect(page).toHaveURL(/\/replay#/);

  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expect(friend.getByText('Verified')).toBeVisible();
  await expect(friend.getByRole('term').filter({ hasText: /^Level$/ })).toBeVisible();
  await friend.close();
});
