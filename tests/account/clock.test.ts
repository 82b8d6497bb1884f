// @vitest-environment node
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { dailyStatus } from '#account/progress/daily.ts';
import { allGameStats, userOf } from '#account/progress/derive.ts';
import { withChanges } from '#account/progress/edits.ts';
import { merge } from '#account/progress/merge.ts';
import { bestAt, placeOf, bestOn, recentScores } from '#account/progress/scores.ts';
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

const times = (count, start, step) =>
  Array.from({ length: count }).reduce((sum, _, index) => step(sum, index), start);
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

  it('the real bests stand, however old, and its runs count when their day comes', () => {
    const sorts = [{}, { kind: 'seeded' }, { variant: { id: 'easy', shipped: true } }];
    const playAll = (now, start, score) =>
      sorts.reduce((progress, sort) => playAt(now, progress, { ...sort, score }), start);
    const bests = (progress) =>
      sorts.map((sort) => {
        const { record, recording } = run(sort);
        return bestAt(progress, placeOf(COMET, record, recording.setup)).score;
      });
    const real = times(50, playAll(NOW - 60 * DAY, fresh(), 40), (progress, index) =>
      playAt(NOW - (50 - index) * DAY, progress, { score: 1, seconds: 1 }),
    );
    const skewed = playAt(AHEAD, playAll(AHEAD, real, 500), { mode: 'deluxe', score: 600 });
    vi.setSystemTime(NOW);
    expect(bests(skewed)).toEqual([40, 40, 40]);
    expect([userOf(skewed).highestScore, allGameStats(skewed)[0].highScore]).toEqual([40, 40]);
    const beaten = playAll(NOW, skewed, 50);
    expect(bests(beaten)).toEqual([50, 50, 50]);
    vi.setSystemTime(AHEAD);
    expect(bests(beaten)).toEqual([500, 500, 500]);
  });

  it('its run is the personal best where there is no other, but is not ranked', () => {
    const skewed = playAt(AHEAD, fresh(), { score: 500 });
    vi.setSystemTime(NOW);
    expect([userOf(skewed).highestScore, best(skewed, 'all-time')]).toEqual([500, undefined]);
  });

  it('new runs take the place of its runs in every full list', () => {
    const crowded = times(120, fresh(), (progress, index) => {
      const at = AHEAD + index * DAY;
      const ranked = playAt(at, progress, { score: 900 - index, seconds: 1 });
      return playAt(at, ranked, { kind: 'seeded', seed: `s${index}`, seconds: 1 });
    });
    const after = playAt(NOW, playAt(NOW, crowded, { score: 7 }), { kind: 'seeded', seed: 'real' });
    expect(best(after, 'today')).toBe(7);
    expect(recentScores(after, 'comet', NOW).at(-1).score).toBe(7);
    expect(after.challenges).toHaveProperty(['comet/classic#real']);
    expect(after.lastPlayed.comet).toBe(NOW);
  });

  it("a backup full of its runs displaces none of another device's", () => {
    const fill = (start, writer) =>
      times(100, fresh(), (progress, index) => {
        const at = start + index * DAY;
        const ranked = playAt(at, progress, { score: index, seconds: 1 }, writer);
        return playAt(at, ranked, { kind: 'seeded', seed: writer + index, seconds: 1 }, writer);
      });
    const real = fill(NOW - 99 * DAY, 'real');
    const merged = merge(fill(AHEAD, 'skewed'), real, NOW);
    for (const table of ['bests', 'recent', 'challenges', 'lastPlayed']) {
      expect(merged[table]).toEqual(real[table]);
    }
  });

  it('its game is not shown as the last played, nor with its date', () => {
    const skewed = playAt(AHEAD, playAt(NOW + 1, fresh(), {}), {});
    const stats = allGameStats(playAt(NOW + 2, skewed, { gameId: 'dune' }), NOW + 3);
    expect(stats.map(({ gameId, lastPlayed }) => [gameId, Date.parse(lastPlayed)])).toEqual([
      ['dune', NOW + 2],
      ['comet', NOW + 1],
    ]);
  });

  it('its edit stands until a real one is made, on any device', () => {
    const edit = (progress, avatar, now) => withChanges(progress, { avatar }, { writer: 'w', now });
    const avatar = (a, b) => userOf(merge(a, b, NOW)).avatar;
    const skewed = edit(fresh(), 'skewed', AHEAD);
    expect(avatar(skewed, fresh())).toBe('skewed');
    expect(avatar(skewed, edit(fresh(), 'elsewhere', NOW))).toBe('elsewhere');
    const here = edit(skewed, 'here', NOW);
    expect(avatar(skewed, here)).toBe('here');
    expect(avatar(here, edit(fresh(), 'later', NOW + 1))).toBe('later');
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
    const both = (x, y) => merge(x, y, NOW);
    const all = both(both(a, b), c);
    expect(both(c, both(b, a))).toEqual(all);
    expect(both(both(a, c), b)).toEqual(all);
    expect(both(all, b)).toEqual(all);
    expect(both(all, all)).toEqual(all);
  };
  fc.assert(fc.property(history, history, history, check), { seed: 5, numRuns: 5 });
});
