// The task that docs/tuning.md opens with.
import { openScreen } from './support/screen';
import { expect, test } from './support/test';

const TABLET = {
  hasTouch: true,
  viewport: { width: 1180, height: 820 },
  permissions: ['clipboard-read', 'clipboard-write'],
};
const LEVELS = ['Seedlings', 'After the Rain', 'The Big Snail'];
const BROWN = [0x8a, 0x54, 0x31];

const pixelsIn = (screen, color) =>
  screen.area.locator('canvas').evaluate((canvas, wanted) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const isIt = (at) => wanted.every((level, part) => Math.abs(data[at + part] - level) < 4);
    return data.filter((_, at) => at % 4 === 0 && isIt(at)).length;
  }, color);

test.use(TABLET);

test('Space Invaders becomes another game by touch, and a friend plays its link @slow', async ({
  page,
  browser,
  baseURL,
}) => {
  const studio = await openScreen(page, '/tune/space-invaders');
  const press = (name) => studio.press(name);
  const choose = (name) => page.getByRole('radio', { name, exact: true }).tap();
  async function paint(grid, ...corners) {
    const { x, y, width, height } = await grid.boundingBox();
    await studio.stroke(corners.map(([a, b]) => ({ x: x + width * a, y: y + height * b })));
  }
  async function replace(member, kind, pick) {
    await press(member);
    await choose(kind);
    await pick();
    await press('Done');
  }

  await test.step('characters and sounds', async () => {
    await choose('Look');
    await replace('Ship', 'Draw', async () => {
      const board = page.getByRole('region', { name: 'Look', exact: true }).getByRole('grid');
      await choose('Brown');
      await press('Rectangle');
      await paint(board, [0.2, 0.4], [0.5, 0.6], [0.8, 0.9]);
      await press('Fill');
      await paint(board, [0.5, 0.6]);
    });
    await replace('Front alien', 'Emoji', () => press('🐝'));
    await replace('Middle alien', 'Emoji', () => page.getByLabel('Type a letter').fill('S'));
    await replace('Back alien', 'Character', () => press('Bird, from Flappy Bird'));
    await replace('Shot', 'Emoji', () => press('🥕'));
    await replace('Background', 'Character', () => press('Background, from Flappy Bird'));
    for (const [sound, preset] of [
      ['Ship fires', 'Boing'],
      ['Alien hit', 'Pop'],
    ]) {
      await press(sound);
      await press(preset);
      await press('Done');
    }
  });

  await test.step('three levels', async () => {
    await choose('Levels');
    for (const [index, name] of LEVELS.entries()) {
      await press('Add level');
      await page.getByLabel('Level name').fill(name);
      const cells = page.getByRole('gridcell', { name: /^Row 4,/ });
      for (let column = 0; column <= index; column++) await cells.nth(4 + column).tap();
    }
    const tile = page.locator('label', { hasText: 'Front alien' }).locator('img');
    await expect(tile).toHaveAttribute('src', new RegExp(String('🐝'.codePointAt(0))));
    await page.getByLabel('Goal', { exact: true }).selectOption({ label: 'Last a time' });
  });

  await choose('Share');
  await page.getByLabel('Name', { exact: true }).fill('Garden Guard');
  await page.getByLabel('Objective').fill('Keep the pests off the lettuce.');
  await page.getByLabel('Author').fill('Sam');
  await press('Share link');
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThan(2000);

  const fresh = await browser.newContext({ ...TABLET, baseURL, serviceWorkers: 'block' });
  const friend = await openScreen(await fresh.newPage(), link);
  const seen = friend.page;
  await test.step('a fresh browser plays it', async () => {
    await expect(seen).toHaveTitle(/^Garden Guard/);
    await expect(seen.getByRole('heading', { level: 1 })).toHaveText('Garden Guard');
    await expect(friend.area).toContainText(/By Sam.*lettuce.*Level 1: Seedlings/);
    await friend.start();
    await friend.ticks(1);
    expect(await pixelsIn(friend, BROWN)).toBeGreaterThan(200);

    await friend.touch(1, await friend.buttonPoint('Fire'));
    await friend.waitForFinish();
    await friend.lift(1);
    await friend.dialog.getByRole('button', { name: 'Next Level' }).tap();
    await expect(friend.area).toContainText('Level 2: After the Rain');
  });

  await test.step('and remixes all of it', async () => {
    await seen.getByRole('link', { name: 'Remix in the studio' }).tap();
    await seen.getByRole('radio', { name: 'Levels', exact: true }).tap();
    const strip = seen.getByRole('radiogroup', { name: 'Level', exact: true }).getByRole('radio');
    await expect(strip).toHaveCount(LEVELS.length);
  });
  await fresh.close();
});
