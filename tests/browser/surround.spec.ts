import { openScreen } from './support/screen';
import { expect, test } from './support/test';

const surroundOf = (page) => page.locator('[data-surround] img');

test.use({ hasTouch: true, viewport: { width: 1180, height: 820 } });

test('the surround fills the area, takes touches and is still in play @slow', async ({ page }) => {
  const screen = await openScreen(page, '/games/flappy-bird?seed=a');
  await screen.start();
  const surround = surroundOf(page);
  await expect(surround).toBeVisible();
  expect(await surround.boundingBox()).toEqual(await screen.area.boundingBox());

  await screen.tap({ x: -60, y: 250 });
  await screen.ticks(2);
  const picture = await surround.getAttribute('src');
  await screen.ticks(20);
  expect((await screen.inspect()).recording.log.input[0]).toContain('flap');
  await expect(surround).toHaveAttribute('src', picture);

  await page.setViewportSize({ width: 820, height: 1180 });
  await expect(surround).not.toHaveAttribute('src', picture);
});

test('the surround follows a colour that is edited in the studio @slow', async ({ page }) => {
  await openScreen(page, '/tune/flappy-bird');
  await expect(surroundOf(page)).not.toHaveAttribute('src', /%23123456/);
  await page.locator('input[type=color]').first().fill('#123456');
  await expect(surroundOf(page)).toHaveAttribute('src', /%23123456/);
});
