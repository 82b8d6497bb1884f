import { expect, expectAccessible, test } from './support/test';

const nameIn = (page) => page.getByLabel('Name', { exact: true });

test('designs outlast a sudden reload, follow a second tab and move to another browser @slow', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await page.goto('/tune/snake?tab=share');
  await nameIn(page).fill('First');
  await expect(page).toHaveURL(/design=/);
  // The last key and the reload come in one task, before IndexedDB can answer.
  await nameIn(page).evaluate((input) => input.addEventListener('input', () => location.reload()));
  await Promise.all([page.waitForEvent('load'), page.keyboard.insertText('!')]);
  await expect(nameIn(page)).toHaveValue('First!');

  const other = await context.newPage();
  await other.goto('/tune/snake?tab=share');
  await nameIn(other).fill('Shared');
  await expect(nameIn(page)).toHaveValue('Shared');
  await other.getByRole('button', { name: 'New variant' }).click();
  await expect(nameIn(other)).toHaveValue('');
  await nameIn(other).fill('Second');
  await expect(page.getByRole('button', { name: 'Open Second' })).toBeVisible();
  await page.reload();
  await expect(nameIn(page)).toHaveValue('Shared');

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export all' }).click();
  const elsewhere = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  const library = await elsewhere.newPage();
  await library.goto('/games');
  const choosing = library.waitForEvent('filechooser');
  await library.getByRole('button', { name: 'Import a File' }).click();
  await (await choosing).setFiles(await (await downloading).path());
  await expect(library.locator('#my-variants h3')).toHaveText(['Second', 'Shared']);
  await library.getByRole('button', { name: 'More for Shared' }).click();
  await expectAccessible(library);
  await elsewhere.close();
});

test('a half-typed name outlasts a reload, and a deletion elsewhere opens no other design @slow', async ({
  page,
  context,
}) => {
  await page.goto('/tune/snake?mode=deluxe&tab=share');
  await nameIn(page).fill('Kept');
  await page.getByRole('button', { name: 'New variant' }).click();
  await expect(nameIn(page)).toHaveValue('');
  await nameIn(page).fill('Doomed');
  await expect(page.getByRole('button', { name: 'More for Doomed' })).toBeVisible();
  await page.getByRole('radio', { name: 'Levels' }).check();
  const levelName = page.getByLabel('Level name');
  await levelName.fill('Half typed');
  await page.reload();
  await expect(levelName).toHaveValue('Half typed');

  const other = await context.newPage();
  await other.goto('/games');
  await other.getByRole('button', { name: 'More for Doomed' }).click();
  await other.getByRole('button', { name: 'Delete' }).click();
  await expect(levelName).not.toHaveValue('Half typed');
  await page.getByRole('radio', { name: 'Share' }).check();
  await expect(nameIn(page)).toHaveValue('');
});
