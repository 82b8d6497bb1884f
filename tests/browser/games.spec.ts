import { existsSync, readFileSync } from 'node:fs';
import { gameIds } from '../../scripts/game-folders';
import { misfits } from './support/layout';
import { openScreen, planRun } from './support/screen';
import { expect, SIZES, test } from './support/test';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
const ids = gameIds().filter((id) => !process.env.GAME || process.env.GAME.split(',').includes(id));

// Software rendering is the cost of these journeys, so the window is small unless asked otherwise.
const sizes = process.env.EVERY_SIZE ? SIZES : { small: { width: 420, height: 620 } };

function playByKeys(id, mode) {
  test(`${id}, ${mode}, is played to its end by keys`, async ({ page, context }) => {
    const plan = await planRun(context, id, mode, SEEDS);
    const { seed } = plan.recording.setup;
    const screen = await openScreen(page, `/games/${id}?preview=1&mode=${mode}&seed=${seed}`);
    expect(await misfits(page)).toEqual([]);
    expect(await screen.renderer()).toBe('webgl');
    await page.keyboard.press('Enter');
    await expect(screen.area).toBeFocused();
    await screen.playByKeys(plan);
    expect(await misfits(page)).toEqual([]);
    await screen.waitForFinish();

    expect((await screen.inspect()).stateHash).toBe(plan.stateHash);
    await expect(screen.score).toHaveText(String(plan.result.score));
    await expect(screen.dialog).toContainText(`Final Score${plan.result.score}`);
  });
}

function playByTouch(id, mode) {
  test(`${id}, ${mode}, is played to its end by touch`, async ({ page }) => {
    const { steer, finish } = await import(`../games/${id}/touch.ts`);
    const screen = await openScreen(page, `/games/${id}?preview=1&mode=${mode}&seed=journey`);
    expect(await misfits(page)).toEqual([]);
    expect(await screen.renderer()).toBe('canvas');
    await screen.start();
    await steer(screen);
    expect(await misfits(page)).toEqual([]);
    await finish?.(screen);
    await screen.waitForFinish();

    const { score, recording } = await screen.inspect();
    expect(recording.log.input).not.toEqual([]);
    await expect(screen.dialog).toContainText(`Final Score${score}`);
  });
}

for (const [size, viewport] of Object.entries(sizes)) {
  test.describe(size, () => {
    test.use({ viewport });

    for (const id of ids) {
      const tuning = JSON.parse(readFileSync(`scenes/${id}/tuning.json`, 'utf8'));
      const modes = ['classic', 'deluxe'].filter((mode) => mode in tuning);
      // Keys play on WebGL and touch on Canvas, so that every mode meets both renderers.
      test.describe(() => {
        // Software WebGL pays for each pixel, and half the density saves a third of the time.
        test.use({ webgl: true, deviceScaleFactor: process.env.EVERY_SIZE ? 1 : 0.5 });
        for (const mode of modes) playByKeys(id, mode);
      });

      if (!existsSync(`tests/games/${id}/touch.ts`)) continue;
      test.describe(() => {
        test.use({ hasTouch: true, isMobile: true });
        for (const mode of modes) playByTouch(id, mode);
      });
    }
  });
}
