// Times the slowest seeks on the replay page.
import type { Browser, Page } from '@playwright/test';
import type { Recording, RunResult } from '#kit/contract/run.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { encodeReplay } from '#runs/replay/codec.ts';
import { LAB_PAGE } from '../build-lab';
import { readGoldens } from '../goldens';

export const SEEK_BUDGET_MS = 500;
const FIVE_MINUTES = 5 * 60 * TICKS_PER_SECOND;
const SEEDS = ['a', 'b', 'c'];
const ROUNDS = 3;

export interface SeekTiming {
  readonly name: string;
  /** Five minutes, unless no run of the bot lasted that long. */
  readonly ticks: number;
  /** From moving the scrubber to the frame that shows the new moment. */
  readonly medianMs: number;
  readonly worstMs: number;
  /** The worst without drawing that frame, which is most of the time on a machine with no GPU. */
  readonly undrawnMs: number;
}

type Seek = { undrawn: number; drawn: number };
type BotRun = { recording: Recording; result?: RunResult };

async function longestRun(lab: Page, gameId: string, mode: string): Promise<BotRun> {
  const runs: BotRun[] = [];
  for (const skill of ['expert', 'novice']) {
    for (const seed of SEEDS) {
      const choices = JSON.stringify({ mode, seed, skill, ticks: FIVE_MINUTES });
      const run = await lab.evaluate<BotRun>(`lab.record('${gameId}', ${choices})`);
      if (run.recording.ticks === FIVE_MINUTES) return run;
      runs.push(run);
    }
  }
  return runs.reduce((a, b) => (b.recording.ticks > a.recording.ticks ? b : a));
}

// Text, because tsx adds helpers to a function that the page would not have.
const timedSeek = (tick: number): string => `(async () => {
  const scrubber = document.querySelector('[aria-label=Position]');
  const area = document.querySelector('[role=application]');
  const start = performance.now();
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(scrubber, ${tick});
  scrubber.dispatchEvent(new Event('input', { bubbles: true }));
  do await new Promise((resolve) => setTimeout(resolve));
  while (area.inspectRun().recording.ticks !== ${tick});
  const undrawn = performance.now() - start;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return { undrawn, drawn: performance.now() - start };
})()`;

/** Every seek backwards plays again from the start, so those that land near the end cost most. */
async function timeSeeks(page: Page, origin: string, run: BotRun): Promise<Seek[]> {
  const { recording, result } = run;
  await page.goto('about:blank');
  await page.goto(`${origin}/replay#${encodeReplay({ recording, score: result?.score ?? 0 })}`);
  await page.locator('[data-state=paused]').waitFor();
  await page.locator('[data-state=checking]').waitFor({ state: 'detached' });
  const seeks: Seek[] = [];
  for (let back = 1; back <= ROUNDS; back++) {
    seeks.push(await page.evaluate<Seek>(timedSeek(recording.ticks - back)));
  }
  return seeks;
}

/** `origin` serves the portal and the lab page, as `serveWithLab` does. */
export async function benchSeek(browser: Browser, origin: string): Promise<SeekTiming[]> {
  // With reduced motion, a replay opens paused.
  const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  context.setDefaultTimeout(120_000);
  const [lab, page] = [await context.newPage(), await context.newPage()];
  await lab.goto(origin + LAB_PAGE);
  const timings: SeekTiming[] = [];
  for (const { name, recording } of readGoldens()) {
    const run = await longestRun(lab, recording.setup.gameId, recording.setup.mode);
    const seeks = await timeSeeks(page, origin, run);
    const times = seeks.map(({ drawn }) => drawn).sort((a, b) => a - b);
    const undrawnMs = Math.max(...seeks.map(({ undrawn }) => undrawn));
    const [medianMs = NaN, worstMs = NaN] = [times[ROUNDS >> 1], times.at(-1)];
    timings.push({ name, ticks: run.recording.ticks, medianMs, worstMs, undrawnMs });
  }
  await context.close();
  return timings;
}
