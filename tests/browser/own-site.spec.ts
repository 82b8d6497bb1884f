import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { playSnake, startSignedIn } from './support/account';
import { test } from './support/hosts';
import { openScreen } from './support/screen';
import { expect, expectAccessible } from './support/test';

const NAME = "Otter & Owl's Den";
const TITLES = ['Snake', 'Tile Drop', 'Puffin Post', 'Ice Rally', 'Memory Cards', 'Jelly Merge'];

// The host answers a game that is out with 404.html, which first looks for the site at its root.
test.use({ expectedErrors: /404|MIME type|^Requested http:\/\/127\.0\.0\.1:/ });

function buildSixGames(folder) {
  const command = ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder];
  const env = { ...process.env, SITE_FILE: 'tests/browser/six-games/site.json' };
  execFileSync(process.execPath, command, { env: { ...env, NODE_ENV: 'production' } });
}

test('six games under another name, and back again with nothing lost @slow', async ({
  page,
  context,
  host,
}, testInfo) => {
  test.slow();
  const heading = (name) => page.getByRole('heading', { name, exact: true });
  const button = (name) => page.getByRole('button', { name });
  const stored = () => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  const other = testInfo.outputPath('other');
  async function swapSites() {
    await page.goto('about:blank');
    renameSync(host.folder, `${other}-next`);
    renameSync(other, host.folder);
    renameSync(`${other}-next`, other);
  }

  await test.step('the build has the new names, and no game that is out', () => {
    buildSixGames(other);
    const files = readdirSync(other, { recursive: true, encoding: 'utf8' });
    expect(files.filter((file) => /pacman|hangman/.test(file))).toEqual([]);
    expect(files.filter((file) => /^assets.playable-.*js$/.test(file))).toHaveLength(6);
    // The licence keeps its notice.
    const old = /\b(GameBAR(?! maintainers)|Tetris|Flappy Bird|Pong|Pacman)\b/;
    const texts = files.filter((file) => /(\.(js|html|webmanifest)|export-.*)$/.test(file));
    expect(texts.filter((file) => old.test(readFileSync(`${other}/${file}`, 'utf8')))).toEqual([]);
  });

  await test.step('on the specified site, Pacman gets a heart, a save and a party', async () => {
    await startSignedIn(context, {}, ['pacman']);
    const screen = await openScreen(page, 'games/pacman/');
    await screen.press('Favourite');
    await screen.start();
    await page.keyboard.press('ArrowLeft');
    await screen.ticks(240);
    await screen.press('Pause');
    await expect.poll(async () => Object.keys(await stored()).join()).toContain('run:pacman');
    await page.goto('party/');
    await expect(page).toHaveTitle(/^Party/);
    await button('Pacman').click();
    await button('Start Party').click();
    await screen.expectState('menu');
  });
  const before = await stored();

  await swapSites();
  await test.step('Home and the links of a game that is out', async () => {
    await page.goto('');
    await expect(page).toHaveTitle(`${NAME} · Games for the lunch break`);
    await expect(heading('Bags down. Six games, <no> queue.')).toBeVisible();
    const wall = page.getByRole('list', { name: 'Jump straight in' }).getByRole('link');
    expect((await wall.allTextContents()).map((text) => text.trim()).sort()).toEqual(
      TITLES.toSorted(),
    );
    await expect(page.getByRole('list', { name: `${NAME} in figures` })).toContainText('6 Games');
    await expect(page.locator('body')).not.toContainText(/sample|\dK|pacman|Coming Soon/i);
    await expectAccessible(page);
    const accent = () =>
      page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--accent'));
    expect(await accent()).toMatch(/^#0/);
    await page.goto('embed/snake/');
    expect(await accent()).toMatch(/^#0/);
    await page.goto('games/pacman/?seed=a');
    await expect(heading('This arcade does not have that game')).toBeVisible();
    await page.goto('party/');
    await expect(heading('This arcade does not have your next game')).toBeVisible();
    expect(await stored()).toEqual(before);
  });

  await swapSites();
  await test.step('it all comes back with the game', async () => {
    await page.goto('party/');
    await expect(heading('Pass the device to Player 1')).toBeVisible();
    await page.goto('games/pacman/');
    await expect(button('Favourite')).toHaveAttribute('aria-pressed', 'true');
    await expect(button(/^Continue/)).toBeVisible();
  });

  await swapSites();
  await test.step('the daily, a preview link, a counted play and a party', async () => {
    await page.goto('');
    await page.getByRole('link', { name: 'Play Today’s Challenge' }).click();
    await expect(page.getByText(/^Daily challenge for/)).toBeVisible();
    await openScreen(page, 'games/tetris/?preview=1');
    await expect(heading('Tile Drop')).toBeVisible();
    await playSnake(await openScreen(page, 'games/snake/'));
    await expect.poll(async () => (await stored()).gamebar_user).toContain('"gamesPlayed":1');
    await page.goto('');
    await expect(page.getByText('1 Play on This Device')).toBeVisible();

    await page.goto('party/');
    await button('End Party').click();
    await page.getByRole('dialog').getByRole('button', { name: 'End Party' }).click();
    await button('Tile Drop').click();
    await page.getByText('5 games', { exact: true }).click();
    await button('Start Party').click();
    await expect(page.getByRole('application')).toHaveAttribute('data-state', 'menu');
    const { rounds } = JSON.parse((await stored()).gamebar_party).party;
    expect(rounds).toHaveLength(5);
    expect(new Set(rounds.map(({ game }) => game))).toEqual(
      new Set(['tetris', 'snake', 'pong', 'flappy-bird']),
    );
  });
});
