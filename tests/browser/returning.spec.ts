import { translate } from '../harness/translator';
import { playSnake } from './support/account';
import { openBeforeScripts } from './support/before-scripts';
import { openScreen } from './support/screen';
import { expect, expectAccessible, test } from './support/test';

test.use({ viewport: { width: 768, height: 900 } });

const link = (within, name) => within.getByRole('link', { name });

test('Home and a Coming Soon page lead back to an unfinished run @slow', async ({ page }) => {
  const screen = await openScreen(page, '/games/2048?preview=1');
  await screen.start();
  await page.keyboard.press('ArrowLeft');
  await screen.ticks(30);
  await screen.press('Pause');
  const { stateHash } = await screen.inspect();

  const arrive = await openBeforeScripts(page, '/');
  const heroPlace = () => link(page, 'Start Playing').boundingBox();
  const before = await heroPlace();
  // Nothing that the row pushes down has been on show.
  await expect(page.getByText('Active Players')).toBeHidden();
  await arrive();
  const row = page.getByRole('region', { name: 'Jump back in' });
  expect([await row.isVisible(), await heroPlace()]).toEqual([true, before]);
  await expectAccessible(page);
  await link(row, /2048.*Continue/).click();
  await screen.ready('paused');

  await page.goto('/games/2048');
  await expect(page.getByText('Coming Soon!')).toBeVisible();
  await link(page, 'Continue').click();
  await screen.ready('paused');
  expect((await screen.inspect()).stateHash).toBe(stateHash);
});

test('Back to Games returns to the library as it was left @slow', async ({ page }) => {
  const library = '/games?category=arcade-action&sort=alphabetical&view=list';
  const screen = await openScreen(page, '/games/snake');
  await page.goto(library);
  const play = link(page.getByRole('article', { name: 'Snake', exact: true }), 'Play');
  await play.scrollIntoViewIfNeeded();
  const scrollY = () => page.evaluate(() => window.scrollY);
  const left = await scrollY();
  expect(left).toBeGreaterThan(100);

  const ways = [
    () => page.reload().then(() => page),
    () => playSnake(screen).then(() => screen.dialog),
  ];
  for (const reachLink of ways) {
    await play.click();
    await screen.ready();
    await link(await reachLink(), 'Back to Games').click();
    await expect(page).toHaveURL(library);
    await expect(play).toBeVisible();
    await expect.poll(scrollY).toBe(left);
  }
});

for (const how of ['join', 'safari', 'firefox']) {
  test(`a translated page neither crashes nor goes stale: ${how} @slow`, async ({
    page,
    context,
  }) => {
    // It starts before the app, and takes up new text as a browser's translator does.
    await context.addInitScript(`document.addEventListener('readystatechange', () => setTimeout(() => {
    const run = () => (${translate.toString()})(document.body, '${how}');
    run();
    new MutationObserver(run).observe(document.body, { subtree: true, childList: true, characterData: true });
  }), { once: true })`);
    const arrive = await openBeforeScripts(page, '/games');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('GAME LIBRARY');
    await arrive();
    await page.getByRole('searchbox', { name: 'Search the library' }).fill('snake');
    await expect(page.getByText(/SHOWING 1 GAME/)).toBeVisible();

    await link(page.getByRole('navigation'), 'Sign In').click();
    await page.getByLabel('Email').fill('ada@example.com');
    await page.locator('[name=password]').fill('Hunter-22');
    await page.keyboard.press('Enter');
    await expect(link(page, 'Ada')).toBeVisible();

    const screen = await openScreen(page, '/games/snake');
    screen.press = (name) => page.getByRole('button', { name }).click();
    const score = await playSnake(screen);
    await expect(page.locator('output[aria-label=Score]')).toHaveText(String(score));
    await screen.press('Play Again');
    await expect(page.locator('output[aria-label=Score]')).toHaveText('0');
  });
}
