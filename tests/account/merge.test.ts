// @vitest-environment node
import fc from 'fast-check';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { localDay } from '#lib/days.ts';
import { gameStatsOf, userOf } from '#account/progress/derive.ts';
import { withLook } from '#account/progress/edits.ts';
import { merge } from '#account/progress/merge.ts';
import { mockUser } from '#account/progress/new-users.ts';
import { activeSeconds, payFor } from '#account/progress/rewards.ts';
import { bestOn } from '#account/progress/scores.ts';
import rewards from './sample-rewards';
import { ADA, DAY, finish, fresh, NOW, run } from './support';

vi.mock('#lib/games.ts', () => import('./sample-games'));
vi.mock('#account/rewards.json', () => import('./sample-rewards'));

const step = fc.record({
  copy: fc.nat(2),
  action: fc.constantFrom('play', 'play', 'play', 'daily', 'seeded', 'buy', 'sync'),
  score: fc.nat(20),
});

/** Three copies of one account that play and sync. Copies 0 and 1 are tabs, with one writer. */
function live(steps) {
  const copies = [fresh(), fresh(), fresh()];
  let finishes = 0;
  steps.forEach(({ copy, action, score }, index) => {
    const stamp = { writer: copy === 2 ? 'tablet' : 'desktop', now: NOW + (index * DAY) / 8 };
    if (action === 'sync') {
      const other = score % 3;
      copies[copy] = copies[other] = merge(copies[copy], copies[other]);
    } else if (action === 'buy') {
      copies[copy] = withLook(copies[copy], score % 2 ? 'lime' : 'berry', stamp);
    } else {
      finishes++;
      const kind = action === 'seeded' ? 'seeded' : 'ordinary';
      const daily = action === 'daily' ? localDay(stamp.now) : undefined;
      copies[copy] = finish(copies[copy], run({ kind, daily, score, seconds: 5 }), stamp);
    }
  });
  return { copies, finishes };
}

describe('merging', () => {
  it('gives one result in any order and any number of times, and counts each finish once', () => {
    const check = (steps) => {
      const { copies, finishes } = live(steps);
      const [a, b, c] = copies;
      const all = merge(merge(a, b), c);
      expect(merge(c, merge(b, a))).toEqual(all);
      expect(merge(merge(a, c), b)).toEqual(all);
      expect(merge(all, a)).toEqual(all);
      expect(merge(all, all)).toEqual(all);
      expect(userOf(all).gamesPlayed).toBe(finishes);
    };
    const steps = fc.array(step, { minLength: 20, maxLength: 220, size: 'max' });
    fc.assert(fc.property(steps, check), { seed: 3, numRuns: 40 });
  });

  it('counts once a run that two tabs recorded in the same instant', () => {
    const continued = run();
    const busier = finish(finish(fresh(), run()), continued, { now: NOW + 1 });
    expect(userOf(merge(busier, finish(fresh(), continued))).gamesPlayed).toBe(2);
  });

  it('gives the real account back to a wiped browser, with what was played there since', () => {
    const backup = finish(fresh(), run({ score: 100 }));
    const mock = fresh(mockUser(ADA.email, NOW + DAY), NOW + DAY);
    const wiped = finish(mock, run({ score: 100 }), { writer: 'new', now: NOW + DAY });
    expect(userOf(merge(wiped, backup))).toMatchObject({ id: ADA.id, coins: 560, gamesPlayed: 2 });
  });

  it('holds 4,000 finishes in the room of 1,000, with the totals and the best intact', () => {
    let progress = fresh();
    const sizes = [];
    for (let count = 1; count <= 4000; count++) {
      const score = count === 7 ? 5000 : (count * 37) % 1000;
      const finished = run({ id: `id-${100_000 + count}`, score, seconds: 1 });
      progress = finish(progress, finished, { now: NOW + (count * DAY) / 20 });
      if (count === 1000 || count === 4000) sizes.push(JSON.stringify(progress).length);
    }
    expect(gameStatsOf(progress, 'comet').timesPlayed).toBe(4000);
    expect(bestOn(progress, 'comet/classic').score).toBe(5000);
    expect(sizes[1]).toBeLessThan(sizes[0] * 1.1);
  });
});

describe('pay', () => {
  beforeAll(() => {
    rewards.games.comet.classic = { pointsPerMinute: 100, freePoints: 20 };
  });
  const coins = (options) => {
    const { recording, result } = run(options);
    return payFor(recording, result.score).coins;
  };

  it.each([
    ['a minute at the rated pace', { score: 120 }, 30],
    ['a minute at half the pace', { score: 70 }, 15],
    ['a huge score in a minute', { score: 1e6 }, 30],
    ['only the points that come free', { score: 20 }, 0],
    ['dying at once', { score: 0, seconds: 2 }, 0],
    ['ten minutes of points without input', { score: 1e6, seconds: 600, input: [] }, 0],
    [
      'one key press, then ten idle minutes',
      {
        score: 1e6,
        seconds: 600,
        input: [
          [0, 'go', 1],
          [1, 'go', 0],
        ],
      },
      2,
    ],
    ['two hours', { score: 1e6, seconds: 7200 }, 900],
    ['a minute of an unrated game', { gameId: 'dune', score: 3 }, 18],
    ['a minute of an unrated game without a point', { gameId: 'dune', score: 0 }, 0],
  ])('for %s', (_, options, expected) => {
    expect(coins(options)).toBe(expected);
  });

  it('counts a held key as play, whatever else is released meanwhile', () => {
    const input = [
      [0, 'fire', 1],
      [60, 'left', 1],
      [120, 'left', 0],
      [19 * 60, 'fire', 0],
    ];
    expect(activeSeconds(run({ seconds: 60, input }).recording)).toBe(19 + 4);
  });

  it('counts the time near a move of the pointer and no other', () => {
    const input = [60, 120, 1200].map((tick) => [tick, 'x', 1]);
    expect(activeSeconds(run({ seconds: 22, input }).recording)).toBe(1 + 4 + 2);
  });
});
