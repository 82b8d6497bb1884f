// Asks the Balance tab for a survival time in each real-time game, and checks the answer apart from it.
import type { Page } from '@playwright/test';
import { figure, worstOf, type Measure } from '../report';

/** Ten times the tab's own check, so that chance plays little part in the verdict. */
const FRESH_SEEDS = 1000;
/** The runs of the check stop this far past the goal, which is also the largest miss that it can see. */
const CHECK_REACH = 1.3;

/** Well away from the present figure, and within every game's reach. */
function goalFor(presentSeconds: number): number {
  return Math.round(
    presentSeconds < 45 ? Math.max(30, 1.5 * presentSeconds) : 0.7 * presentSeconds,
  );
}

interface Search {
  readonly seconds: number;
  readonly longestTaskMs: number;
  readonly changes: unknown;
}

async function search(page: Page, id: string, goal: number): Promise<Search> {
  await page.goto(`/tune/${id}?tab=balance`);
  await page.getByText('These matter most').waitFor();
  await page.getByLabel('Goal', { exact: true }).fill(String(goal));
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
    return durations;
  });

  const start = performance.now();
  await page.getByRole('button', { name: 'Find Values' }).click();
  // A CSS query, since one by role would take the page's time while it is being timed.
  const verdict = await page.locator('[aria-label=Balance] h3').innerText();
  const seconds = (performance.now() - start) / 1000;
  if (!verdict.startsWith('Goal met')) throw new Error(`${id}: ${verdict}.`);
  const longestTaskMs = Math.max(0, ...(await tasks.jsonValue()));

  await page.getByText('Applied as one step').waitFor();
  const stored = await page.evaluate(() => localStorage.getItem('gamebar_tuning') ?? '');
  const { edits } = JSON.parse(stored) as { edits: Record<string, unknown> };
  return { seconds, longestTaskMs, changes: edits[`${id}/classic`] };
}

export const balance: Measure = async (rig, { games }) => {
  const inLab = <Result>(name: string, ...args: unknown[]): Promise<Result> =>
    rig.lab.evaluate<Result>(`lab.${name}(...${JSON.stringify(args)})`);
  const times = new Map<string, number[]>();
  const misses = new Map<string, number[]>();
  const tasks = new Map<string, number[]>();
  for (const id of games) {
    if (!(await inLab<boolean>('isRealTime', id))) continue;
    const goal = goalFor(await inLab<number>('medianSeconds', id, {}, 40, 120));
    const found = await rig.visit({}, (page) => search(page, id, goal));
    const mostSeconds = Math.ceil(CHECK_REACH * goal);
    const reached = await inLab<number>(
      'medianSeconds',
      id,
      found.changes,
      FRESH_SEEDS,
      mostSeconds,
    );
    console.error(
      `${id}: asked for ${goal} s, got ${figure(reached)} s in ${figure(found.seconds)} s`,
    );
    times.set(id, [found.seconds]);
    misses.set(id, [100 * Math.abs(reached / goal - 1)]);
    tasks.set(id, [found.longestTaskMs]);
  }
  if (times.size === 0) return [];
  return [
    { name: 'Balance: time to find values', unit: 's', limit: 30, ...worstOf(times) },
    {
      name: `Balance: miss on ${FRESH_SEEDS} fresh seeds`,
      unit: '%',
      limit: 15,
      ...worstOf(misses),
    },
    { name: 'Balance: longest task over 50 ms', unit: 'ms', limit: 100, ...worstOf(tasks) },
  ];
};
