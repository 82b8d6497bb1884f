import { expect, expectAccessible, SIZES, test } from './support/test';

test.use({ hasTouch: true, viewport: SIZES.tabletUpright });

test('on a tablet, a designer asks that a beginner lasts 12 seconds, and charts a value @slow', async ({
  page,
}) => {
  await page.goto('/tune/flappy-bird?tab=balance');
  const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
  const patient = expect.configure({ timeout: 150_000 });
  await patient(page.getByRole('checkbox', { name: 'Pipes: Gap', exact: true })).toBeChecked();

  await tap('Find Values');
  await expect(page.getByRole('progressbar', { name: 'Search' })).toBeVisible();
  await tap('Cancel');
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();

  await page.getByLabel('Goal', { exact: true }).fill('12');
  await tap('Find Values');
  await patient(page.getByRole('heading', { name: 'Goal met: 12 s' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Changed values' })).toContainText('Gap150 →');

  await tap('Draw chart');
  await patient(
    page.getByRole('img', { name: /^Median survival time by Pipes: Gap/ }),
  ).toBeVisible();
  await patient(page.getByRole('progressbar', { name: 'Chart' })).toBeHidden();
  await expectAccessible(page);

  await tap('Undo');
  await page.getByRole('radio', { name: 'Values', exact: true }).tap();
  await expect(page.getByRole('button', { name: 'Changed (0)' })).toBeVisible();
});
