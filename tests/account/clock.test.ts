// @vitest-environment node
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { dailyStatus } from '#account/progress/daily.ts';
import { allGameStats, userOf } from '#account/progress/derive.ts';
import { withChanges } from '#account/progress/edits.ts';
import { merge } from '#account/progress/merge.ts';
import { bestAt, placeOf, bestOn } from '#account/progress/scores.ts';
import { localDay, periodDays } from '#lib/days.ts';
import { COMET } from './sample-games';
import { DAY, finish, fresh, NOW, run } from './support';

vi.mock('#lib/games.ts', () => import('./sample-games'));
vi.mock('#account/rewards.json', () => import('./sample-rewards'));

afterEach(() => void vi.useRealTimers());

const AHEAD = NOW + 100 * DAY;

function playAt(now, progress, options, writer = 'w') {
  vi.setSystemTime(now);
  return finish(progress, run(options), { now, writer });
}

const best = (progress, period, now = NOW) =>
  bestOn(progress, 'comet/classic', periodDays(period, localDay(now)))?.score;

describe('after a clock that was months ahead is corrected', () => {
  it("its run tops no period and hides no day's best", () => {
    const before = playAt(NOW, playAt(NOW - DAY, fresh(), { score: 40 }), { score: 30 });
    const skewed = playAt(AHEAD, before, { score: 500 });
    const periods = ['today', 'this-week', 'this-month', 'all-time'];
    expect(periods.map((period) => best(skewed, period))).toEqual([30, 40, 40, 40]);
    expect(best(playAt(NOW + DAY, skewed, { score: 5 }), 'today', NOW + DAY)).toBe(5);
  });

  it('its run is the personal best, whatever the date', () => {
    const sorts = [{}, { kind: 'seeded' }, { variant: { id: 'easy', shipped: true } }];
    const playAll = (now, start, score) =>
      sorts.reduce((progress, sort) => playAt(now, progress, { ...sort, score }), start);
    const progress = playAll(NOW, playAll(AHEAD, playAll(NOW - DAY, fresh(), 40), 500), 50);
    const bests = sorts.map((sort) => {
      const { record, recording } = run(sort);
      return bestAt(progress, placeOf(COMET, record, recording.setup)).score;
    });
    expect([...bests, userOf(progress).highestScore]).toEqual([500, 500, 500, 500]);
    expect(best(progress, 'today', AHEAD)).toBe(500);
  });

  it('the next run and the next edit replace its own', () => {
    const edit = (progress, avatar, now) => withChanges(progress, { avatar }, { writer: 'w', now });
    const skewed = edit(playAt(AHEAD, fresh(), {}), 'skewed', AHEAD);
    const after = edit(playAt(NOW, skewed, {}), 'real', NOW);
    expect(Date.parse(allGameStats(after)[0].lastPlayed)).toBe(NOW);
    expect(userOf(merge(skewed, after)).avatar).toBe('real');
  });

  it('its daily challenges lengthen no streak and bring no achievement nearer', () => {
    const daily = (progress, now) => playAt(now, progress, { daily: localDay(now) });
    const after = daily(daily(daily(fresh(), NOW + DAY), NOW + 2 * DAY), NOW);
    expect(dailyStatus(after, localDay(NOW))).toMatchObject({ streak: 1, longestStreak: 1 });
    expect(userOf(after).achievements).not.toContain('Daily Special');
  });
});

it('erases nothing while the clock is years behind', () => {
  const before = playAt(NOW, fresh(), { score: 40 });
  const after = playAt(NOW - 2000 * DAY, before, { score: 90 });
  expect([best(after, 'today'), after.recent.comet.length]).toEqual([40, 2]);
});

it('merges to one result in any order, whatever the clocks said', () => {
  const step = fc.record({
    days: fc.integer({ min: -60, max: 60 }),
    score: fc.nat(30),
    kind: fc.constantFrom('ordinary', 'ordinary', 'seeded'),
  });
  const history = fc.array(step, { minLength: 30, maxLength: 60, size: 'max' });
  const check = (...histories) => {
    const [a, b, c] = histories.map((steps, writer) =>
      steps.reduce(
        (progress, { days, score, kind }) =>
          playAt(NOW + days * DAY, progress, { score, seconds: 1, kind }, `w${writer}`),
        fresh(),
      ),
    );
    const all = merge(merge(a, b), c);
    expect(merge(c, merge(b, a))).toEqual(all);
    expect(merge(merge(a, c), b)).toEqual(all);
    expect(merge(all, b)).toEqual(all);
    expect(merge(all, all)).toEqual(all);
  };
  fc.assert(fc.property(history, history, history, check), { seed: 5, numRuns: 5 });
});
