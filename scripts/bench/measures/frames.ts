import { everyMode, expectSameEnd, startRun, type BotRun } from '../bot-runs';
import { FRAME_MS, percentile, worstOf, type Measure } from '../report';
import { SMALL, type Rig } from '../rig';
import { traceFrames } from '../script-time';

const FRAMES = 150;

/** Where the stretch of that length with the highest total begins. */
function busiestStart(loads: readonly number[], length: number): number {
  let [best, bestSum, sum] = [0, 0, 0];
  loads.forEach((load, index) => {
    sum += load - (loads[index - length] ?? 0);
    if (sum > bestSum) [best, bestSum] = [Math.max(0, index + 1 - length), sum];
  });
  return best;
}

const timeGame = (rig: Rig, run: BotRun): Promise<number[]> =>
  rig.visit({ viewport: SMALL }, async (page) => {
    await startRun(page, run);
    const loads = await page.evaluate((ticks) => probe.survey(ticks), run.recording.ticks);
    await expectSameEnd(page, run);
    await page.evaluate((keys) => probe.begin(keys), run.keys);
    await page.evaluate((tick) => probe.skipTo(tick), busiestStart(loads, FRAMES + 1));
    return traceFrames(rig, page, Math.min(FRAMES, loads.length - 1));
  });

export const frames: Measure = async (rig, { games }) => {
  const tails = new Map<string, number[]>();
  for (const run of await everyMode(rig, games)) {
    tails.set(run.name, [percentile(await timeGame(rig, run), 0.99)]);
  }
  const name = 'Script per frame, 99th percentile';
  return [{ name, unit: 'ms', limit: FRAME_MS / 2, ...worstOf(tails) }];
};
