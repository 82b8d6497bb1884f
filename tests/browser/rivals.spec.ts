import { readFileSync } from 'node:fs';
import { MEDAL_TABLE, withoutStaleGames } from '../../scripts/vite/medal-table';
import { startSignedIn, storedUser } from './support/account';
import { openLab } from './support/lab';
import { openScreen } from './support/screen';
import { expect, expectAccessible, test } from './support/test';

test.use({
  viewport: { width: 560, height: 680 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

const GAME = 'tic-tac-toe';
const shipped = withoutStaleGames(JSON.parse(readFileSync(MEDAL_TABLE, 'utf8')))[GAME];

test('the daily challenge states its medals, awards one, and shares the result @slow', async ({
  page,
  context,
}) => {
  test.skip(!shipped, 'The game has been tuned since "npm run medals".');
  const [day, [[bronze]]] = Object.entries(shipped.days)[0];
  await context.addInitScript(
    (noon) => (Date.now = () => new Date(noon).getTime()),
    `${day}T12:00`,
  );
  // Saving data stops Home from fetching the games while it is idle.
  await context.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await startSignedIn(context);
  const medals = page.getByRole('list', { name: 'Medals' }).getByRole('listitem');
  await page.goto('/');
  await expect(medals.first()).toHaveText(`Bronze ${bronze}`);
  const stated = await medals.allTextContents();
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect(fetched.filter((url) => /\/engine-/.test(url))).toEqual([]);

  const screen = await openScreen(page, `/games/${GAME}?daily=${day}`);
  await expect(medals).toHaveText(stated);
  await expect(screen.area).toContainText('play for 10 seconds or more, or win');
  const lab = await openLab(context);
  const plan = await lab.evaluate(
    async ([id, seed]) => ({
      ...(await window.lab.record(id, { seed, skill: 'expert' })),
      keys: window.lab.keys(id, 'classic'),
    }),
    [GAME, `daily-${day}`],
  );
  await lab.close();
  await screen.start();
  await screen.playByKeys(plan);
  await screen.waitForFinish();
  await expect(screen.dialog).toContainText(/(Bronze|Silver|Gold) medal!/);
  await expect(screen.dialog).toContainText('Daily challenge done!');
  await expectAccessible(page);

  await screen.press('Share Result');
  await expect(page.getByText('Copied, with the link.')).toBeVisible();
  const line = await page.evaluate(() => navigator.clipboard.readText());
  expect(line).toMatch(
    /^GameBAR daily challenge, .+: Tic Tac Toe, \d+ points in .+ medal\. Beat it: http\S+#race=\S+$/,
  );
  await page.goto('/');
  await expect(medals.first()).toContainText('won');
  await page.goto(line.split(' ').at(-1));
  await expect(screen.area).toContainText(` scored ${plan.result.score}`);
  await screen.area.getByRole('link', { name: 'Play Today’s Challenge' }).click();
  await expect(screen.area).toContainText('Daily challenge for');
});

test('a backup is restored from the sign-in page', async ({ page }) => {
  await page.goto('/auth');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Restore a backup' }).click();
  await (await choosing).setFiles('tests/fixtures/account/backup-v1.json');
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Start Playing' })).toBeVisible();
  expect(await storedUser(page)).toMatchObject({ gamesPlayed: 3 });
});
