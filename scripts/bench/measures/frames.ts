import { everyMode, expectSameEnd, startRun, type BotRun } from '../bot-runs';
import { figure, FRAME_MS, median, percentile, type Measure, type Row } from '../report';
import { BASELINE_GAME, openGame, SMALL, type Rig } from '../rig';
import { traceFrames } from '../script-time';

const FRAMES = 150;
const THROTTLED_FRAMES = 30;
const THROTTLE = 4;
/** The baseline runs once for this many modes, after as many frames as a typical survey. */
const MODES_PER_BASELINE = 6;
const WARM_UP_TICKS = 7200;

interface Times {
  readonly plain: number[];
  readonly throttled: number[];
}

/** Where the stretch of that length with the highest total begins. */
function busiestStart(loads: readonly number[], length: number): number {
  let [best, bestSum, sum] = [0, 0, 0];
  loads.forEach((load, index) => {
    sum += load - (loads[index - length] ?? 0);
    if (sum > bestSum) [best, bestSum] = [Math.max(0, index + 1 - length), sum];
  });
  return best;
}

const timeStock = (rig: Rig): Promise<Times> =>
  rig.visit({ viewport: SMALL }, async (page) => {
    await openGame(page, BASELINE_GAME);
    await page.evaluate((ticks) => probe.skipTo(ticks), WARM_UP_TICKS);
    const plain = await traceFrames(rig, page, FRAMES);
    return { plain, throttled: await traceFrames(rig, page, THROTTLED_FRAMES, THROTTLE) };
  });

const timeGame = (rig: Rig, run: BotRun): Promise<Times> =>
  rig.visit({ viewport: SMALL }, async (page) => {
    await startRun(page, run);
    const loads = await page.evaluate((ticks) => probe.survey(ticks), run.recording.ticks);
    await expectSameEnd(page, run);
    const trace = async (frames: number, rate?: number): Promise<number[]> => {
      await page.evaluate((keys) => probe.begin(keys), run.keys);
      await page.evaluate((tick) => probe.skipTo(tick), busiestStart(loads, frames + 1));
      return traceFrames(rig, page, Math.min(frames, loads.length - 1), rate);
    };
    return { plain: await trace(FRAMES), throttled: await trace(THROTTLED_FRAMES, THROTTLE) };
  });

export const frames: Measure = async (rig, { games }) => {
  const stock: Times[] = [];
  const timed = new Map<string, Times>();
  for (const run of await everyMode(rig, games)) {
    if (timed.size % MODES_PER_BASELINE === 0) stock.push(await timeStock(rig));
    timed.set(run.name, await timeGame(rig, run));
  }
  const baseline = median(stock.flatMap(({ plain }) => plain));
  const slowed = (times: number[]): string =>
    `at ${THROTTLE}× throttle ${figure(median(times))} ms, worst ${figure(Math.max(...times))} ms`;
  const rows = [...timed].map(([name, { plain, throttled }]): Row => ({
    name: `Script per frame, ${name}`,
    unit: 'ms',
    value: median(plain),
    baseline,
    limit: 3,
    note: `99th ${figure(percentile(plain, 0.99))} ms; ${slowed(throttled)}`,
  }));
  const tails = [...timed].map(([name, { plain }]) => ({ name, ms: percentile(plain, 0.99) }));
  const worst = tails.reduce((a, b) => (b.ms > a.ms ? b : a));
  return [
    ...rows,
    {
      name: 'Script per frame, 99th percentile',
      unit: 'ms',
      value: worst.ms,
      limit: FRAME_MS / 2,
      note: `worst of ${tails.length}: ${worst.name}`,
    },
    {
      name: 'Script per frame, the baseline',
      unit: 'ms',
      value: baseline,
      note: slowed(stock.flatMap(({ throttled }) => throttled)),
    },
  ];
};
