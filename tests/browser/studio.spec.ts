import { readFileSync } from 'node:fs';
import { startSignedIn } from './support/account';
import { devTest } from './support/dev-server';
import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

const CLIPBOARD = ['clipboard-read', 'clipboard-write'];
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: SIZES.tablet, permissions: CLIPBOARD });

  test('a blank level reaches a second browser profile, whose replay verifies @slow', async ({
    page,
    browser,
    baseURL,
  }) => {
    const studio = await openScreen(page, '/tune/snake?mode=deluxe&tab=levels');
    await studio.press('Add level');
    const garden = page.getByRole('gridcell', { name: /^Row 11, column 14:/ });
    await garden.tap();
    await expect(garden).toHaveAccessibleName(/Stone$/);
    const earlier = page.getByRole('button', { name: 'Move earlier' });
    while (await earlier.isEnabled()) await earlier.tap();
    await page.getByRole('radio', { name: 'Share', exact: true }).tap();
    await page.getByLabel('Name', { exact: true }).fill('One <b>Stone</b>');
    await page.getByLabel('Description').fill('Mind the stone.');
    await page.getByLabel('Difficulty').selectOption('Easy');
    await studio.press('Share link');
    await expect(page.getByText('Link copied.')).toBeVisible();

    const friends = await browser.newContext({
      baseURL,
      viewport: SIZES.phone,
      hasTouch: false,
      serviceWorkers: 'block',
      permissions: CLIPBOARD,
    });
    await startSignedIn(friends);
    const friend = await openScreen(await friends.newPage(), await copied(page));
    await expect(friend.area).toContainText('One <b>Stone</b> Easy Mind the stone.');
    await friend.press('Keep in My variants');
    await friend.start();
    for (let life = 0; life < 3; life++) {
      await friend.page.keyboard.press('ArrowRight');
      await friend.ticks(150);
    }
    await friend.waitForFinish();
    await expect(friend.dialog).toContainText('One <b>Stone</b>');
    await expect(friend.dialog).toContainText('Hit a stone');
    const played = await friend.inspect();
    expect(played.recording.setup.levels[0].rows[10]).toBe('..........S..#......');
    await friend.press('Challenge a Friend');
    await friend.press('Copy Link');
    await expect(friend.page.getByText('Link copied.')).toBeVisible();
    const reply = await copied(friend.page);
    await friend.page.goto('/games');
    await expect(
      friend.page.getByRole('link', { name: 'One <b>Stone</b>', exact: true }),
    ).toBeVisible();
    await expectAccessible(friend.page);
    await friends.close();

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(reply);
    await studio.ready('paused');
    await expect(page.getByText(`scored ${played.score} Verified`)).toBeVisible();
    await expect(page.getByText('Mind the stone.')).toBeVisible();
    expect((await studio.inspect()).recording.setup).toEqual(played.recording.setup);
  });
});

devTest('from Publish to the library, and on to the game @slow', async ({ page, project }) => {
  const screen = await openScreen(page, '/tune/flappy-bird');
  const gravity = page.getByLabel('Bird: Gravity, typed');
  await gravity.fill('0.3');
  await gravity.press('Enter');
  await screen.press('Save');
  await expect(page.getByRole('dialog')).toContainText('gravity is specified as 0.5');
  await screen.press('Cancel');
  expect(JSON.parse(project.read()).classic.gravity).toBe(0.5);

  await page.getByRole('radio', { name: 'Share', exact: true }).click();
  await page.getByLabel('Name', { exact: true }).fill('Light as Air');
  await screen.press('Publish');
  const file = 'scenes/flappy-bird/variants/light-as-air.json';
  await expect(page.getByText(`Published ${file}.`)).toBeVisible();
  expect(JSON.parse(readFileSync(`${project.root}/${file}`, 'utf8')).values).toEqual({
    gravity: 0.3,
  });

  await page.getByRole('link', { name: 'See the library' }).click();
  await expect(page.getByRole('heading', { name: 'Remixes' })).toBeInViewport();
  await page.locator('#remixes').getByRole('link', { name: 'Light as Air' }).click();
  await expect(page).toHaveURL('/games/flappy-bird?variant=light-as-air');
  await expect(screen.area).toContainText('Light as Air');
  await expect
    .poll(() =>
      screen
        .ticks(1)
        .then(screen.inspect)
        .then((run) => run?.recording.setup.tuning.gravity),
    )
    .toBe(0.3);
});
