import { startSignedIn } from './support/account';
import { openLab } from './support/lab';
import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

test.use({ hasTouch: true, viewport: SIZES.tablet });

test('a level is chosen and starred, and keeps its best and replay @slow', async ({
  page,
  context,
}) => {
  await startSignedIn(context);
  const screen = await openScreen(page, '/games/snake?mode=deluxe');
  const ways = page.getByRole('dialog', { name: 'Choose a level' });
  await page.getByRole('button', { name: /^Levels \d+\/24/ }).tap();
  await expect(ways).toContainText('0 of 24 stars');
  await ways.getByRole('link', { name: /^1\. / }).tap();
  await expect(page.getByRole('heading', { name: /^Level 1/ })).toBeVisible();

  const { seed } = (await screen.inspect()).recording.setup;
  const lab = await openLab(context);
  const choices = { mode: 'deluxe', seed, level: 1, skill: 'expert' };
  const { recording } = await lab.evaluate((given) => window.lab.record('snake', given), choices);
  const keys = await lab.evaluate(() => window.lab.keys('snake', 'deluxe'));
  await lab.close();
  await screen.start();
  await screen.playByKeys({ recording, keys });
  await screen.waitForFinish();
  await expect(screen.dialog).toContainText('Clear it: earned');
  await screen.dialog.getByRole('button', { name: 'Next Level' }).tap();
  await expect(page.getByRole('heading', { name: /^Level 2/ })).toBeVisible();

  await page.reload();
  await screen.ready();
  await page.getByRole('button', { name: /^Levels \d+\/24/ }).tap();
  await expect(ways).toContainText(/[1-3] of 24 stars/);
  await expect(ways.getByRole('link', { name: /^\d\. / })).toHaveCount(2);
  await expectAccessible(page);
  await ways.getByRole('link', { name: /on level 1: watch it/ }).tap();
  await expect(page.getByText('Verified')).toBeVisible();
});

test('a level’s stars show at its clear, and outlast a reload mid-run @slow', async ({
  page,
  context,
}) => {
  await startSignedIn(context);
  const screen = await openScreen(page, '/games/snake?mode=deluxe');
  const { seed } = (await screen.inspect()).recording.setup;
  const lab = await openLab(context);
  const choices = { mode: 'deluxe', seed, level: 1, skill: 'expert' };
  const { recording } = await lab.evaluate((given) => window.lab.record('snake', given), choices);
  const keys = await lab.evaluate(() => window.lab.keys('snake', 'deluxe'));
  await lab.close();
  await screen.start();
  await screen.playByKeys({ recording, keys });
  await expect(screen.area).toContainText('Clear it: earned');
  await expect(screen.area).toHaveAttribute('data-state', 'playing');

  await page.reload();
  await screen.ready();
  await page.getByRole('button', { name: /^Levels \d+\/24/ }).tap();
  const ways = page.getByRole('dialog', { name: 'Choose a level' });
  await expect(ways).toContainText(/[1-3] of 24 stars/);
  await expect(ways.getByRole('link', { name: /^\d\. / })).toHaveCount(2);
});
