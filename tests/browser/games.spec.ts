import { existsSync } from 'node:fs';
import { ownTuningFile } from '../harness/own-values';
import { GAME_IDS } from './support/games';
import { misfits } from './support/layout';
import { openScreen, planRun } from './support/screen';
import { expect, SIZES, test } from './support/test';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

// Software rendering is the cost of these journeys, so the window is small unless asked otherwise.
const sizes = process.env.EVERY_SIZE ? SIZES : { small: { width: 420, height: 620 } };

function playByKeys({ id, mode, renderer, tag }) {
  test(`${id}, ${mode}, is played to its end by keys${tag}`, async ({ page, context }) => {
    const plan = await planRun(context, id, mode, SEEDS);
    const { seed } = plan.recording.setup;
    const screen = await openScreen(page, `/games/${id}?preview=1&mode=${mode}&seed=${seed}`);
    expect(await misfits(page)).toEqual([]);
    expect(await screen.renderer()).toBe(renderer);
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

function playByTouch({ id, mode, renderer, tag }) {
  test(`${id}, ${mode}, is played to its end by touch${tag}`, async ({ page }) => {
    const { steer, finish } = await import(`../games/${id}/touch.ts`);
    const screen = await openScreen(page, `/games/${id}?preview=1&mode=${mode}&seed=journey`);
    expect(await misfits(page)).toEqual([]);
    expect(await screen.renderer()).toBe(renderer);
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

/** Every mode meets both inputs and both renderers. `npm test` plays the first row. */
const PLANS = [
  { mode: 'classic', touch: false, renderer: 'canvas' },
  { mode: 'classic', touch: true, renderer: 'webgl' },
  { mode: 'deluxe', touch: false, renderer: 'webgl' },
  { mode: 'deluxe', touch: true, renderer: 'canvas' },
];

for (const [size, viewport] of Object.entries(sizes)) {
  for (const plan of PLANS) {
    const { mode, touch, renderer } = plan;
    const webgl = renderer === 'webgl';
    const tag = plan === PLANS[0] || process.env.EVERY_SIZE ? '' : ' @slow';

    test.describe(`${size}, ${renderer}`, () => {
      // Software WebGL pays for each pixel, and half the density saves a third of the time.
      const deviceScaleFactor = webgl && !process.env.EVERY_SIZE ? 0.5 : 1;
      test.use({ viewport, webgl, deviceScaleFactor, hasTouch: touch, isMobile: touch });

      for (const id of GAME_IDS.filter((game) => mode in ownTuningFile(game))) {
        if (!touch) playByKeys({ id, mode, renderer, tag });
        else if (existsSync(`tests/games/${id}/touch.ts`)) playByTouch({ id, mode, renderer, tag });
      }
    });
  }
}
