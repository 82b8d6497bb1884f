// The replay page's seek and the studio's playtest, each timed by a module of its own.
import { benchPlaytest, PLAYTEST_BUDGET_SECONDS } from '../playtest';
import { worstOf, type Measure } from '../report';
import { benchSeek, SEEK_BUDGET_MS } from '../seek';

export const seek: Measure = async ({ browser, origin }) => {
  const timings = await benchSeek(browser, origin);
  const cases = new Map(timings.map(({ name, worstMs }) => [name, [worstMs]]));
  return [{ name: 'Seek in a replay', unit: 'ms', limit: SEEK_BUDGET_MS, ...worstOf(cases) }];
};

export const playtest: Measure = async ({ browser, origin }, { games }) => {
  const cases = new Map<string, number[]>();
  for (const id of games) {
    for (const { name, seconds } of await benchPlaytest(browser, origin, id)) {
      cases.set(name, [seconds]);
    }
  }
  const limit = PLAYTEST_BUDGET_SECONDS;
  return [{ name: 'Playtest of 100 minutes', unit: 's', limit, ...worstOf(cases) }];
};
