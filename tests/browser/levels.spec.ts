import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const cell = (page, row, column) =>
  page.getByRole('gridcell', { name: `Row ${row}, column ${column}:` });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function shareLink(page, name) {
  await page.getByRole('radio', { name: 'Share', exact: true }).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Share link').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  await page.keyboard.press('Escape');
  return clipboard(page);
}

test.use({
  permissions: ['clipboard-read', 'clipboard-write'],
  hasTouch: true,
  viewport: SIZES.tablet,
});

test('a maze drawn from blank is finished in another profile, whose replay verifies @slow', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  const studio = await openScreen(page, '/tune/pacman?tab=levels');
  await button(page, 'Add level').tap();
  await button(page, 'Move earlier').tap();
  await button(page, 'Enlarge the editor').tap();
  await button(page, 'Mirror left and right').tap();
  await studio.stroke([
    await middleOf(cell(page, 3, 2)),
    await middleOf(cell(page, 3, 3)),
    await middleOf(cell(page, 2, 3)),
  ]);
  await expect(cell(page, 2, 18)).toHaveAccessibleName(/An unreachable dot/);
  await expect(page.getByRole('status', { name: 'Checks' })).toContainText('Row 2, column 2');
  await expectAccessible(page);
  await button(page, 'Undo').tap();

  // Bare floor, and then by mouse three dots to the left of the start.
  await button(page, 'Mirror left and right').tap();
  await button(page, 'Fill').tap();
  await page.getByRole('radio', { name: 'Floor' }).tap();
  await cell(page, 2, 2).tap();
  await expect(page.getByRole('status', { name: 'Checks' })).toContainText('no dot');
  await button(page, 'Fill').tap();
  await page.getByRole('radio', { name: 'Dot' }).tap();
  await cell(page, 16, 9).dragTo(cell(page, 16, 7));

  await button(page, 'Check with bots').tap();
  await expect(page.getByRole('row', { name: /^Expert 100%/ })).toBeVisible();
  await button(page, 'Watch the expert bot clear it').tap();
  await expect
    .poll(async () => {
      await studio.ticks(60);
      return (await studio.inspect()).state.dots;
    })
    .toEqual([]);
  const link = await shareLink(page, 'Three crumbs');

  const friends = await browser.newContext({
    baseURL,
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const friend = await openScreen(await friends.newPage(), link);
  await friend.start();
  await friend.page.keyboard.press('ArrowLeft');
  await friend.waitForFinish();
  await expect(friend.dialog).toContainText('You win!');
  await friend.press('Challenge a Friend');
  await friend.press('Copy Link');
  await expect(friend.page.getByText('Link copied.')).toBeVisible();
  const replay = await clipboard(friend.page);
  await friends.close();

  await page.goto(replay);
  await expect(page.getByText('scored 30 Verified')).toBeVisible();
});

test('a pasted spelling list becomes a link on which solving every word wins @slow', async ({
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  const screen = await openScreen(page, '/tune/hangman?tab=levels');
  const box = (tab) => tab.getByLabel('Words', { exact: true });
  await box(page).fill('1');
  await expect(page).toHaveURL(/design=/);
  // A second tab on that design follows each keystroke, and takes none back.
  const other = (await openScreen(await page.context().newPage(), page.url())).page;
  const list = '1. Café - For coffee\n\n2. face-off\n3. R2D2';
  await box(page).pressSequentially(list.slice(1));
  await expect(box(other)).toHaveValue(list);
  await other.close();
  await expect(box(page)).toHaveValue(list);
  await expect(page.getByText('“R2D2” cannot be played')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Confirm the list' }).click();
  await page.goto(await shareLink(page, 'Week 3'));
  await screen.ready();
  await screen.start();
  for (let word = 0; word < 2; word++) {
    await page.keyboard.type('cafeo');
    await screen.ticks(150);
  }
  await screen.waitForFinish();
  await expect(screen.dialog).toContainText('You win!');
});
