import { startSignedIn } from './support/account';
import { misfits } from './support/layout';
import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

test('no state of the play page has an axe violation', async ({ page }) => {
  const screen = await openScreen(page, '/games/snake');
  await expectAccessible(page);
  await screen.press('Controls and Sound');
  await expect(page.getByRole('dialog', { name: 'Controls and Sound' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await screen.start();
  await expectAccessible(page);
  await page.keyboard.press('p');
  await screen.expectState('paused');
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await expect(screen.area).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await screen.waitForFinish();
  await expectAccessible(page);
  await page.goto('/games/tetris');
  await expect(page.getByText('Coming Soon!')).toBeVisible();
  await expectAccessible(page);
});

test('fullscreen includes the score, the buttons and the dialog @slow', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 340 });
  const screen = await openScreen(page, '/games/snake');
  await screen.start();
  await screen.press('Fullscreen');
  await expect
    .poll(() => screen.score.evaluate((score) => document.fullscreenElement?.contains(score)))
    .toBe(true);
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Pause' })).toBeInViewport();
  await page.keyboard.press('ArrowUp');
  await screen.waitForFinish();
  await screen.dialog.evaluate((dialog) => dialog.scrollTo(0, 0));
  await expect(page.getByRole('button', { name: 'Play Again' })).toBeInViewport({ ratio: 0.99 });
  await screen.dialog.getByRole('link', { name: 'Back to Games' }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
});

// The longest title, the most buttons, the widest field, and the most figures and options.
const CROWDED = [
  'space-invaders?mode=deluxe',
  'tetris?preview=1',
  'pong?mode=deluxe',
  'memory-cards?mode=deluxe',
];

// The narrowest window that has the sidebar beside the game.
const laptop = { width: 1200, height: 720 };
const short = { width: 568, height: 320 };

for (const [name, viewport] of Object.entries({ ...SIZES, laptop, short })) {
  test.describe(name, () => {
    const touch = viewport.width < laptop.width;
    test.use({ viewport, hasTouch: touch, isMobile: touch });

    test('the field, the score and every control fit without scrolling @slow', async ({
      page,
      context,
    }) => {
      await startSignedIn(
        context,
        { username: 'W'.repeat(200) },
        CROWDED.map((path) => path.split('?')[0]),
      );
      for (const path of viewport === laptop ? CROWDED.slice(-1) : CROWDED) {
        const screen = await openScreen(page, `/games/${path}`);
        // In a short window the menu's choices scroll.
        if (viewport !== short) expect(await misfits(page), `${path}, menu`).toEqual([]);
        await screen.start();
        for (const figure of [screen.score, page.getByLabel('Best')])
          await figure.evaluate((output) => (output.textContent = '4800'));
        expect(await misfits(page), `${path}, playing`).toEqual([]);
      }
    });
  });
}
