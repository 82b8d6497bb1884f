import { installClock } from './support/clock';
import { misfits } from './support/layout';
import { expect, expectAccessible, SIZES, test } from './support/test';

test.use({ viewport: SIZES.tablet, hasTouch: true, deviceScaleFactor: 0.5 });

test('a whole party is played by touch, with a reload in the middle of a turn @slow', async ({
  page,
}) => {
  const area = page.getByRole('application');
  const button = (name) => page.getByRole('button', { name });
  const ticks = (count) => page.evaluate((given) => window.testClock.ticks(given), count);
  const wait = (ms) => page.evaluate((given) => window.testClock.frames(1, given), ms);
  const inspect = () => area.evaluate((element) => element.inspectRun());
  const expectState = (state) => expect(area).toHaveAttribute('data-state', state);
  async function tapWhenAllowed(name) {
    await expect(button(name)).toBeEnabled();
    await wait(2000);
    await button(name).tap();
  }
  async function startTurn(name) {
    await expect(page.getByRole('heading', { name: `Pass the device to ${name}` })).toBeVisible();
    await expectState('menu');
    await tapWhenAllowed(`I’m ${name}`);
    await tapWhenAllowed('Start');
    await expectState('playing');
    await area.tap({ position: { x: 300, y: 300 } });
    await ticks(20);
    return (await inspect()).recording.setup.seed;
  }
  // Frames stop with the turn, so this cannot run on into the next one.
  const finishTurn = () => ticks(95 * 60);

  await page.addInitScript(installClock);
  await page.goto('/');
  await page.getByRole('link', { name: 'Play a Party' }).tap();
  // The title is set with the effects that tie the form to its store.
  await expect(page).toHaveTitle(/^Party/);
  await page.getByLabel('Name of player 1').fill('Ann');
  await page.getByLabel('Name of player 2').fill('Bo');
  await page.getByRole('group', { name: 'Player 2' }).getByRole('switch', { name: 'Easy' }).tap();
  for (const title of ['Dino Runner', 'Flappy Bird', 'Car Racing']) await button(title).tap();
  await expectAccessible(page);
  await button('Start Party').tap();
  await expectState('menu');
  await page.evaluate(() => window.testClock.freeze());

  const seed = await startTurn('Ann');
  await finishTurn();
  await expect(area).toContainText('Score to beat');
  await button('I’m Bo').tap();
  await expect(button('Start')).toBeDisabled();
  expect(await misfits(page)).toEqual([]);
  await expectAccessible(page);

  expect(await startTurn('Bo')).toBe(seed);
  const { stateHash } = await inspect();
  await page.reload();
  await expectState('paused');
  await page.evaluate(() => window.testClock.freeze());
  expect((await inspect()).stateHash).toBe(stateHash);
  await button('Resume').tap();
  await finishTurn();

  for (const [title, order] of [
    ['Flappy Bird', ['Bo', 'Ann']],
    ['Car Racing', ['Ann', 'Bo']],
  ]) {
    await expect(area.getByRole('table')).toBeVisible();
    if (title === 'Flappy Bird') await expectAccessible(page);
    await tapWhenAllowed(`Next: ${String(title)}`);
    for (const name of order) {
      await startTurn(name);
      await finishTurn();
    }
  }

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/wins the party!|It’s a tie!/);
  await expect(page.getByRole('list', { name: 'Podium' })).toContainText('Ann');
  await page.setViewportSize(SIZES.phone);
  const scroller = page.getByRole('table').locator('..');
  expect(await scroller.evaluate((part) => part.scrollWidth - part.clientWidth)).toBe(0);
  await expectAccessible(page);
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    'gamebar_device',
    'gamebar_party',
  ]);
  await tapWhenAllowed('Play Again');
  expect(await startTurn('Bo')).not.toBe(seed);
});
