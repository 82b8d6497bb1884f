import { readFileSync } from 'node:fs';
import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

// Software rendering is the cost of these journeys, so the window is small.
test.use({ viewport: SIZES.phone });

const signIn = (page) =>
  page.addInitScript(
    (user) => localStorage.getItem('gamebar_user') ?? localStorage.setItem('gamebar_user', user),
    readFileSync('tests/fixtures/account/user.json', 'utf8'),
  );
const gamesPlayed = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('gamebar_user')).gamesPlayed);

/** Flappy Bird ends by itself soon after the last flap. */
async function flap(screen, times) {
  for (let count = 0; count < times; count++) {
    await screen.page.keyboard.press('Space');
    await screen.ticks(24);
  }
}

/** Moving to another game area keeps the stopped clock, so its first frame has to be given. */
const drawUntil = (page, locator) =>
  expect
    .poll(() => page.evaluate(() => window.testClock.frames(1, 0)).then(() => locator.count()))
    .toBe(1);

test('one browser profile records, and another watches and races @slow', async ({
  page,
  browser,
  baseURL,
}) => {
  const senders = await browser.newContext({
    baseURL,
    viewport: SIZES.phone,
    serviceWorkers: 'block',
  });
  await senders.grantPermissions(['clipboard-read', 'clipboard-write']);
  const sender = await openScreen(await senders.newPage(), '/games/flappy-bird');
  await sender.start();
  await flap(sender, 1);
  await sender.waitForFinish();
  const sent = await sender.inspect();
  await sender.press('Challenge a Friend');
  await sender.page.getByLabel('Your name').fill('<b>Grace</b>');
  await sender.press('Copy Link');
  await expect(sender.page.getByText('Link copied.')).toBeVisible();
  await expectAccessible(sender.page);
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  await senders.close();

  // As a chat app might pass it on.
  const mangled = `${link.slice(0, 90)}%0A${link.slice(90)}.`;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const screen = await openScreen(page, mangled, { state: 'paused' });
  await expect(page.getByText('<b>Grace</b> scored 0 Verified')).toBeVisible();
  await expectAccessible(page);
  await screen.press('Play');
  await screen.ticks(2);
  await expect(page.getByRole('list', { name: 'Inputs' }).locator('[data-lit=true]')).toBeVisible();
  await screen.ticks(sent.recording.ticks + 120);
  await screen.expectState('finished');
  expect((await screen.inspect()).stateHash).toBe(sent.stateHash);

  await page.getByRole('link', { name: 'Beat this run' }).click();
  await drawUntil(page, page.getByRole('button', { name: 'Start Game' }));
  await screen.start();
  await flap(screen, 3);
  await expect(page.getByLabel('Rival')).toHaveText('0');
  await screen.waitForFinish();
  const raced = await screen.inspect();
  expect(raced.recording.setup).toEqual(sent.recording.setup);
  await expect(screen.dialog).toContainText('You win the race!You 0 · <b>Grace</b> 0 · decided on');

  await screen.press('Challenge Back');
  const download = page.waitForEvent('download');
  await screen.press('Save as File');
  expect((await download).suggestedFilename()).toBe('flappy-bird-0.gamebar.txt');
  await page.goto('/replay');
  await page.getByLabel('Replay file').setInputFiles(await (await download).path());
  await screen.ready('paused');
  await expect(page.getByText('This run scored 0 Verified')).toBeVisible();
  await page.getByRole('slider', { name: 'Position' }).fill('30');
  await expect.poll(async () => (await screen.inspect()).recording.ticks).toBe(30);
  const { stateHash } = await screen.inspect();
  await screen.press('Take over from here');
  await drawUntil(page, page.getByRole('button', { name: 'Resume' }));
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  expect((await screen.inspect()).stateHash).toBe(stateHash);
});

test('a reloaded run is continued in two tabs, and recorded once @slow', async ({
  page,
  context,
}) => {
  await signIn(page);
  const first = await openScreen(page, '/games/flappy-bird');
  const before = await gamesPlayed(page);
  await first.start();
  await flap(first, 2);
  const { stateHash } = await first.inspect();
  // The code that saves a run comes just after the game's first frame.
  const storedKeys = () => page.evaluate(() => Object.keys(localStorage).join());
  await expect.poll(storedKeys).toContain('gamebar_run:');
  await page.reload();
  await first.ready();
  await expectAccessible(page);

  const second = await openScreen(await context.newPage(), '/games/flappy-bird');
  for (const tab of [first, second]) {
    await tab.press('Continue');
    await tab.expectState('paused');
    expect((await tab.inspect()).stateHash).toBe(stateHash);
  }
  await first.press('Resume');
  await first.waitForFinish();
  await expect.poll(() => gamesPlayed(second.page)).toBe(before + 1);
  await second.press('Resume');
  await expect(second.page.getByText('That run has been finished already.')).toBeVisible();
  await second.expectState('menu');
  expect(await gamesPlayed(page)).toBe(before + 1);
});

test('a link whose # was percent-encoded still opens', async ({ page }) => {
  const link = readFileSync('tests/fixtures/replay-format/v1-link.txt', 'utf8').trim();
  await page.goto(`/replay%23${link.split('#')[1]}`);
  await expect(page.getByText('Zoë')).toBeVisible();
});
