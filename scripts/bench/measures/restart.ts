import type { Page } from '@playwright/test';
import { botRun, startRun } from '../bot-runs';
import { timeClick } from '../click';
import { worstOf, type Measure } from '../report';

/** Past the game's delay before the finish, and the dialog's guard against stray taps. */
const END_TICKS = 240;

/** Presses the key that How to Play lists for it, in play. */
async function timeRetry(page: Page): Promise<number> {
  const key = await page.locator('dt:text-is("Retry") + dd kbd').innerText();
  // The key's code is loaded after the game's first picture.
  await page.waitForLoadState('networkidle');
  await page.evaluate(async () => {
    await probe.wait(10);
    probe.thaw();
    await probe.wait(3);
    probe.pending = probe.keyToNewRun();
  });
  await page.keyboard.press(key);
  return page.evaluate(() => probe.pending);
}

export const restart: Measure = async (rig, { runs, games }) => {
  const restarts = new Map<string, number[]>();
  const replays = new Map<string, number[]>();
  const retries = new Map<string, number[]>();
  for (const id of games) {
    const run = await botRun(rig, id, { skill: 'novice', ticks: 36_000 });
    const { ticks } = run.recording;
    await rig.visit({}, async (page) => {
      const clickAt = async (tick: number, name: string, state: string): Promise<number> => {
        await page.evaluate((keys) => probe.begin(keys), run.keys);
        await page.evaluate((goal) => probe.skipTo(goal), tick);
        return timeClick(page.getByRole('button', { name, exact: true }), state);
      };
      await startRun(page, run);
      const times: number[] = [];
      while (times.length < Math.ceil(runs / 2)) {
        times.push(await clickAt(Math.min(120, ticks >> 1), 'Restart', 'menu'));
      }
      restarts.set(id, times);
      if (run.result) replays.set(id, [await clickAt(ticks + END_TICKS, 'Play Again', 'playing')]);
    });
    await rig.visit({}, async (page) => {
      await startRun(page, run);
      await page.evaluate((goal) => probe.skipTo(goal), Math.min(120, ticks >> 1));
      retries.set(id, [await timeRetry(page)]);
    });
  }
  const timed = { unit: 'ms', limit: 100 };
  return [
    { name: 'Restart', ...timed, ...worstOf(restarts) },
    { name: 'Play Again', ...timed, ...worstOf(replays) },
    { name: 'Retry', ...timed, ...worstOf(retries) },
  ];
};
