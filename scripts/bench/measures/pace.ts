import { botRun, startRun } from '../bot-runs';
import { worstOf, type Measure } from '../report';

const FROM_TICK = 60;
const FRAMES = 90;

/** How often frames come on the real clock, with painting and all, in a desktop window. */
export const pace: Measure = async (rig, { games }) => {
  const gaps = new Map<string, number[]>();
  for (const id of games) {
    const run = await botRun(rig, id);
    const ms = await rig.visit({}, async (page) => {
      await startRun(page, run);
      await page.evaluate((tick) => probe.skipTo(tick), FROM_TICK);
      return page.evaluate(async (frames) => {
        await probe.wait(10);
        const start = Date.now();
        await probe.play(frames, 'pace');
        return Date.now() - start;
      }, FRAMES);
    });
    gaps.set(id, [ms / FRAMES]);
  }
  return [{ name: 'Time from frame to frame', unit: 'ms', ...worstOf(gaps) }];
};
