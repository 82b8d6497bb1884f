import { startSignedIn } from './support/account';
import { GAME_IDS } from './support/games';
import { misfits, outOfView } from './support/layout';
import { openScreen } from './support/screen';
import { expect, expectAccessible, test } from './support/test';

const WINDOWS = [
  { width: 1180, height: 820 },
  { width: 820, height: 1180 },
  { width: 844, height: 390 },
];

test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 0.5, viewport: WINDOWS[2] });

/** The boxes of the area, the field and the controls that stay throughout a run. */
function measure(page) {
  return page.evaluate(async () => {
    const area = document.querySelector('[role=application]');
    await new Promise((resolve) => new ResizeObserver(resolve).observe(area));
    const box = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();
    return {
      area: box('[role=application]'),
      field: box('[role=application] canvas'),
      back: box('main a[href^="/games"]'),
      mute: box('[aria-label=Mute]'),
    };
  });
}

/** The figures and buttons that lie over the field. */
function overField(page) {
  return page.evaluate(() => {
    const field = document.querySelector('[role=application] canvas').getBoundingClientRect();
    return [...document.querySelectorAll('[data-immersive] :is(a, button, output, label)')]
      .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < field.right && right > field.left && top < field.bottom && bottom > field.top;
      })
      .map((part) => part.outerHTML.slice(0, 120));
  });
}

async function expectFilled(page, name) {
  for (const { width, height } of WINDOWS) {
    await page.setViewportSize({ width, height });
    const where = `${name} at ${width}×${height}`;
    await expect.poll(async () => (await measure(page)).area.height, where).toBe(height);
    const { area, field } = await measure(page);
    const share = Math.max(field.width / width, field.height / height);
    expect.soft(share, where).toBeGreaterThanOrEqual(0.9);
    expect.soft((area.width * area.height) / (width * height), where).toBeGreaterThanOrEqual(0.85);
    expect.soft([...(await misfits(page)), ...(await overField(page))], where).toEqual([]);
  }
  await expect(page.getByRole('banner')).toBeHidden();
  expect(await outOfView(page.getByRole('link', { name: 'Back to Games' }))).toEqual([]);
}

// Deluxe has the most figures and on-screen buttons. A game without it opens in Classic.
for (const id of GAME_IDS) {
  test(`${id} fills a touch screen, with nothing over its field @slow`, async ({
    page,
    context,
  }) => {
    await startSignedIn(context, {}, [id]);
    const screen = await openScreen(page, `/games/${id}?mode=deluxe&preview=1`);
    await screen.start();
    await screen.ticks(2);
    await expectFilled(page, id);
  });
}

test('pausing, finishing and playing again move nothing, and the menu brings the bar back @slow', async ({
  page,
}) => {
  const screen = await openScreen(page, '/games/snake');
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    await screen.start();
    const playing = await measure(page);
    if (size === WINDOWS[0]) await expectAccessible(page);
    await screen.press('Pause');
    await screen.expectState('paused');
    expect(await measure(page)).toEqual(playing);
    if (size === WINDOWS[2]) await expectAccessible(page);
    await screen.press('Retry');
    await expect(screen.area).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await screen.waitForFinish();
    expect(await measure(page)).toEqual(playing);
    await screen.press('Play Again');
    await screen.expectState('playing');
    expect(await measure(page)).toEqual(playing);
    await screen.press('Restart');
    await expect(page.getByRole('banner')).toBeVisible();
  }
});

test('a party’s turn fills the screen and has no retry @slow', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name });
  await page.goto('/party');
  await expect(page).toHaveTitle(/^Party/);
  await page.getByLabel('Name of player 1').fill('Ann');
  await page.getByLabel('Name of player 2').fill('Bo');
  for (const title of ['Dino Runner', 'Flappy Bird', 'Car Racing']) await button(title).tap();
  await button('Start Party').tap();
  await expect(button('I’m Ann')).toBeVisible();
  const screen = await openScreen(page, '/party');
  for (const name of ['I’m Ann', 'Start']) {
    await expect(button(name)).toBeEnabled();
    await screen.ticks(120);
    await button(name).tap();
  }
  await screen.expectState('playing');
  await page.keyboard.press('Space');
  await screen.ticks(10);
  await page.keyboard.press('r');
  expect((await screen.inspect()).recording.ticks).toBe(10);
  await expectFilled(page, 'party');
  await screen.press('Pause');
  await expect(button('Resume')).toBeVisible();
  await expect(page.getByText('Retry')).toHaveCount(0);
  await expectAccessible(page);
});
