import { existsSync, readFileSync } from 'node:fs';
import { gameIds } from '../../scripts/game-folders';
import { openScreen, planRun } from './support/screen';
import { expect, test } from './support/test';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
const ids = gameIds().filter((id) => !process.env.GAME || process.env.GAME.split(',').includes(id));

// Software rendering is the cost of these journeys, so the window is small.
test.use({ viewport: { width: 420, height: 620 } });

for (const id of ids) {
  const tuning = JSON.parse(readFileSync(`scenes/${id}/tuning.json`, 'utf8'));

  for (const mode of ['classic', 'deluxe'].filter((name) => name in tuning)) {
    test(`${id}, ${mode}, is played to its end by keys`, async ({ page, context }) => {
      const plan = await planRun(context, id, mode, SEEDS);
      const { seed } = plan.recording.setup;
      const screen = await openScreen(page, `/games/${id}?preview=1&mode=${mode}&seed=${seed}`);
      await page.keyboard.press('Enter');
      await expect(screen.area).toBeFocused();
      await screen.playByKeys(plan);
      await screen.waitForFinish();

      expect((await screen.inspect()).stateHash).toBe(plan.stateHash);
      await expect(screen.score).toHaveText(String(plan.result.score));
      await expect(screen.dialog).toContainText(`Final Score${plan.result.score}`);
    });
  }

  if (!existsSync(`tests/games/${id}/touch.ts`)) continue;
  test.describe(() => {
    test.use({ hasTouch: true, isMobile: true });

    test(`${id} is played to its end by touch`, async ({ page }) => {
      const { steer, finish } = await import(`../games/${id}/touch.ts`);
      const screen = await openScreen(page, `/games/${id}?preview=1&seed=journey`);
      await screen.start();
      await steer(screen);
      await finish?.(screen);
      await screen.waitForFinish();

      const { score, recording } = await screen.inspect();
      expect(recording.log.input).not.toEqual([]);
      await expect(screen.dialog).toContainText(`Final Score${score}`);
    });
  });
}
