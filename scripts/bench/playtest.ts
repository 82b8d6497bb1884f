// Times the studio's playtest.
import type { Browser } from '@playwright/test';
import { SKILLS } from '#kit/contract/bot.ts';
import { LAB_PAGE } from '../build-lab';
import { readGoldens } from '../goldens';

/** For 100 runs of one minute. */
export const PLAYTEST_BUDGET_SECONDS = 10;

export interface PlaytestTiming {
  readonly name: string;
  /** The slowest of the three bots. The other figures are that bot's. */
  readonly skill: string;
  readonly seconds: number;
  /** More than 100 where runs end within their minute. */
  readonly runs: number;
  /** The longest that the page went without a turn for input and drawing. */
  readonly longestSliceMs: number;
}

/** Every game and mode, or one game's. `origin` serves the lab page, as `serveWithLab` does. */
export async function benchPlaytest(
  browser: Browser,
  origin: string,
  only?: string,
): Promise<PlaytestTiming[]> {
  const chosen = readGoldens().filter(({ recording }) => !only || recording.setup.gameId === only);
  if (chosen.length === 0) throw new Error(`There is no game "${only}".`);

  const page = await browser.newPage({ serviceWorkers: 'block' });
  const timings: PlaytestTiming[] = [];
  for (const { name, recording } of chosen) {
    const { gameId, mode } = recording.setup;
    await page.goto(origin + LAB_PAGE);
    const bots: PlaytestTiming[] = [];
    for (const skill of Object.keys(SKILLS)) {
      const call = `lab.timePlaytest('${gameId}', '${mode}', '${skill}')`;
      bots.push({ ...(await page.evaluate<PlaytestTiming>(call)), name, skill });
    }
    timings.push(bots.reduce((one, other) => (other.seconds > one.seconds ? other : one)));
  }
  await page.close();
  return timings;
}
