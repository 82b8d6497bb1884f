// @vitest-environment node
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { localDay, periodDays } from '#lib/days.ts';
import { allAchievements, lockedAchievements } from '#account/progress/achievements.ts';
import { boardOf, boardsAmong } from '#account/progress/boards.ts';
import { dailyStatus } from '#account/progress/daily.ts';
import { gameStatsOf, userOf, xpOf } from '#account/progress/derive.ts';
import { withChanges, withLook } from '#account/progress/edits.ts';
import { reportFinish } from '#account/progress/finish.ts';
import { levelAtXp, xpAtLevel } from '#account/progress/rewards.ts';
import { merge } from '#account/progress/merge.ts';
import { mockUser } from '#account/progress/new-users.ts';
import { progressSchema } from '#account/progress/schema.ts';
import { bestOn, totalScore } from '#account/progress/scores.ts';
import { COMET, GAMES } from './sample-games';
import { ADA, DAY, finish, fresh, NOW, run } from './support';

vi.mock('#lib/games.ts', () => import('./sample-games'));
vi.mock('#account/rewards.json', () => import('./sample-rewards'));

const stamp = { writer: 'w', now: NOW };
const play = (runs, start = fresh()) => runs.reduce((sum, each) => finish(sum, run(each)), start);

describe('what a finish counts for', () => {
  it.each([
    ['ordinary', { times: 1, coins: 530, xp: 60, high: 100, challenges: 0 }],
    ['seeded', { times: 1, coins: 500, xp: 0, high: 0, challenges: 1 }],
    ['assisted', { times: 1, coins: 500, xp: 0, high: 0, challenges: 0 }],
    ['two-player', { times: 1, coins: 500, xp: 0, high: 0, challenges: 0 }],
  ])('a run that is %s', (kind, expected) => {
    const progress = play([{ kind }]);
    const user = userOf(progress);
    expect({
      times: gameStatsOf(progress, 'comet')?.timesPlayed ?? 0,
      coins: user.coins,
      xp: xpOf(progress),
      high: user.highestScore,
      challenges: Object.keys(progress.challenges).length,
    }).toEqual(expected);
    expect(user.gamesPlayed).toBe(expected.times);
    expect(totalScore(progress)).toBe(expected.high);
  });

  it('keeps the specified stats record', () => {
    const progress = finish(play([{ score: 70 }]), run({ score: 30 }), { now: NOW + 5000 });
    expect(gameStatsOf(progress, 'comet')).toEqual({
      gameId: 'comet',
      highScore: 70,
      lastPlayed: new Date(NOW + 5000).toISOString(),
      timesPlayed: 2,
      achievements: [],
    });
  });

  it('counts a run once, even hundreds of finishes later', () => {
    const progress = play([{ id: 'continued' }, ...Array(300).fill({ seconds: 1 })]);
    expect(finish(progress, run({ id: 'continued', score: 999 }))).toBe(progress);
  });

  it('stays storable when a game reports a number that JSON cannot hold', () => {
    const progress = play([{ score: NaN, tieBreak: Infinity }]);
    expect(v.is(progressSchema, JSON.parse(JSON.stringify(progress)))).toBe(true);
  });

  it('reports a new best, the pay and a level-up', () => {
    const before = play([{ score: 100 }]);
    const better = run({ score: 300, outcome: 'win' });
    expect(reportFinish(before, finish(before, better), better, COMET)).toMatchObject({
      repeat: false,
      newBest: true,
      previousBest: { score: 100 },
      coins: 30 + 50,
      xp: 60 + 25,
      newLevel: 2,
      unlockedKeys: ['/first-win'],
    });
  });
});

describe('high scores', () => {
  const deluxe = (options, score) => ({ mode: 'deluxe', options, score });

  it('are kept per mode and option set, whatever the comfort options', () => {
    const progress = play([
      { score: 10 },
      deluxe({ size: 's', repeat: 'on' }, 20),
      deluxe({ size: 's', repeat: 'off' }, 25),
      deluxe({ size: 'l', repeat: 'off' }, 15),
    ]);
    const boards = boardsAmong(COMET, [...Object.keys(progress.bests), 'comet/deluxe?size=gone']);
    expect(boards.map(({ key, label }) => [key, label, bestOn(progress, key).score])).toEqual([
      ['comet/classic', 'Classic', 10],
      ['comet/deluxe', 'Deluxe', 25],
      ['comet/deluxe?size=l', 'Deluxe · Size: L', 15],
    ]);
    expect(totalScore(play([{ gameId: 'dune', score: 7 }], progress))).toBe(25 + 7);
  });

  it.each([
    ['classic', 3],
    ['deluxe', 9],
  ])('break ties the way that %s declares', (mode, winner) => {
    const progress = play([5, 3, 9, 4].map((tieBreak) => ({ mode, tieBreak, outcome: 'win' })));
    expect(bestOn(progress, boardOf(COMET, mode).key).tieBreak).toBe(winner);
  });

  const winner = (start, ...runs) =>
    bestOn(
      runs.reduce((sum, each, index) => finish(sum, run(each), { now: NOW + 1 + index }), start),
      'comet/classic',
    ).runId;

  it('count being quicker only between two wins', () => {
    const [slow, quick] = [
      { id: 'slow', tieBreak: 900 },
      { id: 'quick', tieBreak: 5 },
    ];
    expect(winner(fresh(), slow, quick)).toBe('slow');
    expect(winner(fresh(), quick, { ...slow, outcome: 'win' })).toBe('slow');
  });

  it('that do not say whether they won yield only to a quicker win', () => {
    const old = play([{ id: 'old', tieBreak: 50 }]);
    delete old.bests['comet/classic'][0].won;
    expect(winner(old, { tieBreak: 5 }, { tieBreak: 90, outcome: 'win' })).toBe('old');
    expect(winner(old, { id: 'new', tieBreak: 5, outcome: 'win' })).toBe('new');
  });

  it('are never set by an unfinished run', () => {
    const sorts = [{}, { kind: 'seeded' }, { variant: { id: 'easy', shipped: true } }];
    const progress = play(sorts.map((sort) => ({ ...sort, unfinished: true })));
    expect([progress.bests, progress.challenges, progress.variantBests]).toEqual([{}, {}, {}]);
    expect(userOf(progress).gamesPlayed).toBe(3);
  });

  it('lose the unfinished sprint that an earlier release kept, and no finished one', () => {
    const { won: _, ...score } = play([{}]).bests['comet/classic'][0];
    const opened = (key, best) =>
      v.parse(progressSchema, { ...fresh(), variantBests: { [key]: best } }).variantBests[key];
    expect(opened('tetris/classic+variant:sprint', score)).toBeUndefined();
    expect(opened('tetris/classic+variant:sprint', { ...score, timed: true })).toBeDefined();
    expect(opened('tetris/classic+variant:ultra', score)).toEqual(score);
  });

  it('of shipped variants and levels outlast any number of link variants, in a backup too', () => {
    const level = run();
    level.record.level = 2;
    const shipped = finish(play([{ variant: { id: 'hard', shipped: true } }]), level);
    const [best] = Object.values(shipped.variantBests);
    const links = Array.from({ length: 1000 }, (_, index) => [
      `comet/classic+link:${index}`,
      { ...best, at: NOW + 1 + index },
    ]);
    const full = merge(shipped, { variantBests: Object.fromEntries(links) });
    const after = finish(full, run({ variant: { id: 'last', shipped: false } }), {
      now: NOW + DAY,
    });
    expect(Object.keys(after.variantBests)).toHaveLength(1002);
    expect(after.variantBests).toMatchObject(shipped.variantBests);
    expect(after.variantBests).not.toHaveProperty(['comet/classic+link:0']);
    expect(merge(after, shipped)).toEqual(after);
  });

  it('stay with the earlier of two equal runs', () => {
    const progress = finish(play([{ id: 'z-first' }]), run({ id: 'a-later' }), { now: NOW + 1 });
    expect(bestOn(progress, 'comet/classic').runId).toBe('z-first');
  });

  it('keep one best for each of the latest 100 challenges', () => {
    let progress = fresh();
    for (let seed = 0; seed < 120; seed++) {
      for (const score of [5, 9, 7]) {
        const seeded = run({ kind: 'seeded', seed: `s${seed}`, score, seconds: 1 });
        progress = finish(progress, seeded, { now: NOW + seed });
      }
    }
    expect(Object.keys(progress.challenges)).toHaveLength(100);
    expect(progress.challenges['comet/classic#s119'].score).toBe(9);
    expect(progress.challenges['comet/classic#s19']).toBeUndefined();
  });

  it.each([
    ['today', '2026-03-18', '2026-03-18'],
    ['this-week', '2026-03-22', '2026-03-16'],
    ['this-week', '2026-03-16', '2026-03-16'],
    ['this-week', '2027-01-01', '2026-12-28'],
    ['this-month', '2026-03-31', '2026-03-01'],
  ])('%s on %s begins on %s', (period, today, start) => {
    expect(periodDays(period, today)).toEqual({ from: start, to: today });
  });

  it('answer every period as the full history would, even when scores only fall', () => {
    const step = fc.record({ days: fc.nat(2), luck: fc.nat(12) });
    const history = fc.array(step, { minLength: 150, maxLength: 200 });
    const check = (steps) => {
      let [progress, now] = [fresh(), NOW];
      const all = steps.map(({ days, luck }, index) => {
        now += days * DAY;
        const score = 2000 - index * 5 + luck;
        progress = finish(progress, run({ score, seconds: 1 }), { now });
        return { score, day: localDay(now) };
      });
      const kept = progress.bests['comet/classic'];
      expect(kept.length).toBeLessThanOrEqual(32);
      for (const period of ['all-time', 'this-month', 'this-week', 'today']) {
        const days = periodDays(period, localDay(now));
        const scores = all.filter(({ day }) => day >= (days?.from ?? '')).map(({ score }) => score);
        expect(bestOn(progress, 'comet/classic', days).score).toBe(Math.max(...scores));
      }
    };
    fc.assert(fc.property(history, check), { seed: 1, numRuns: 8 });
  });
});

describe('levels', () => {
  it('begin exactly at their threshold', () => {
    expect([1, 2, 3, 4].map(xpAtLevel)).toEqual([0, 100, 250, 450]);
    expect([0, 99, 100, 249, 250].map(levelAtXp)).toEqual([1, 1, 2, 2, 3]);
  });

  it("start from a mock profile's own level", () => {
    const mock = fresh(mockUser('mo@example.com', NOW));
    expect(userOf(play([{}], mock)).level).toBe(15);
    expect(userOf(play([{ score: 1400, seconds: 14 * 60 }], mock)).level).toBe(16);
  });
});

describe('achievements', () => {
  const goal = (id, rest) => ({ id, name: id, goal: 10, measure: (r) => r.feats.gems, ...rest });
  const declared = new Map([
    [
      'comet',
      [
        goal('Hoard', { over: 'total' }),
        goal('Haul', { over: 'best' }),
        goal('Posh', { over: 'total', mode: 'deluxe' }),
      ],
    ],
  ]);
  const collect = (progress, gems, rest) =>
    finish(progress, run({ feats: { gems }, score: 0, ...rest }), { declared });

  it('add up over runs or need one run, as declared, and pay once', () => {
    const twice = collect(collect(fresh(), 6), 6);
    expect(gameStatsOf(twice, 'comet').achievements).toEqual(['Hoard']);
    expect(userOf(twice)).toMatchObject({ coins: 550, achievements: ['Welcome!', 'Hoard'] });
    const left = lockedAchievements(twice, declared).filter(({ gameId }) => gameId);
    expect(left.map(({ name, reached }) => [name, reached(twice)])).toEqual([
      ['Haul', 6],
      ['Posh', 0],
    ]);
    const all = collect(twice, 10, { mode: 'deluxe' });
    expect(userOf(all).achievements).toHaveLength(5);
    expect(userOf(collect(all, 50)).coins).toBe(500 + 4 * 50);
  });

  it('ignore runs that are not ordinary, and a feat that the run lacks', () => {
    const progress = collect(collect(fresh(), 99, { kind: 'seeded', outcome: 'win' }), undefined);
    expect(userOf(progress).achievements).toEqual(['Welcome!']);
    expect(progress.peaks).toEqual({});
  });

  it('do not pay the mock profile for one that it came with', () => {
    const won = play([{ outcome: 'win', score: 0 }], fresh(mockUser('mo@example.com', NOW)));
    expect(userOf(won)).toMatchObject({ coins: 2500, achievements: { length: 3 } });
  });

  it('across games move with play', () => {
    const progress = play([
      ...GAMES.slice(0, 5).map(({ id }) => ({ gameId: id })),
      { score: 200, mode: 'deluxe' },
      { score: 300, mode: 'deluxe' },
    ]);
    const reached = allAchievements(new Map()).map((each) => [
      each.name,
      each.reached(progress, NOW),
    ]);
    expect(Object.fromEntries(reached)).toMatchObject({
      Regular: 7,
      'Grand Tour': 5,
      'Speed Demon': 7,
      'Top Shelf': 2,
      'Record Breaker': 1,
      'First Win': 0,
    });
    expect(userOf(progress).achievements).toEqual(['Welcome!', 'Bar Crawl', 'Insert Coin']);
  });
});

describe('the daily challenge', () => {
  const daily = (...days) => play(days.map((day) => ({ daily: day, score: 0 })));

  it('pays 100 coins once a date, also when two devices played it', () => {
    expect(userOf(daily('2026-03-18', '2026-03-18')).coins).toBe(600);
    const elsewhere = finish(fresh(), run({ daily: '2026-03-18', score: 0 }), { writer: 'x' });
    expect(userOf(merge(daily('2026-03-18'), elsewhere)).coins).toBe(600);
  });

  it('keeps a streak across a month, until a whole day is missed', () => {
    const progress = daily('2026-02-20', '2026-02-27', '2026-02-28', '2026-03-01');
    expect(dailyStatus(progress, '2026-03-01')).toMatchObject({ doneToday: true, streak: 3 });
    expect(dailyStatus(progress, '2026-03-02')).toMatchObject({ doneToday: false, streak: 3 });
    expect(dailyStatus(progress, '2026-03-03')).toMatchObject({ streak: 0, longestStreak: 3 });
  });

  const touches = (...seconds) =>
    seconds.map((second, index) => [second * 60, 'go', (index + 1) % 2]);
  it.each([
    ['dying at once', { seconds: 2 }, false],
    ['a loss at 9 seconds', { seconds: 9 }, false],
    ['a loss at 10 seconds, without a point', { seconds: 10, score: 0 }, true],
    ['one tap, then an idle minute', { seconds: 60, input: touches(0, 0.1) }, false],
    ['a minute that runs out unplayed', { outcome: 'timeout', input: [] }, false],
    ['two moves in 12 seconds', { seconds: 12, input: touches(0, 0.1, 8, 8.1) }, true],
    ['a key held through 19 seconds', { seconds: 19, input: touches(0) }, true],
    ['a quick win', { seconds: 3, outcome: 'win' }, true],
    ['a quick draw', { seconds: 3, outcome: 'draw' }, true],
  ])('takes %s for a real attempt, or not', (_, options, isReal) => {
    const progress = play([{ daily: '2026-03-18', ...options }]);
    expect(dailyStatus(progress, '2026-03-18').doneToday).toBe(isReal);
    expect(userOf(progress).gamesPlayed).toBe(1);
  });

  it('ignores a date that does not exist', () => {
    expect(daily('2026-02-30', 'soon').daily).toEqual({});
  });
});

describe('edits', () => {
  it('charge for an avatar once, and refuse one that costs too much', () => {
    const bought = withLook(fresh(), 'lime', stamp);
    expect(userOf(bought)).toMatchObject({ coins: 200, avatar: expect.stringContaining('=lime') });
    const back = withLook(bought, 'original', stamp);
    expect(userOf(back).avatar).toBe(ADA.avatar);
    expect(userOf(withLook(back, 'lime', stamp))).toEqual(userOf(bought));
    expect(withLook(bought, 'berry', stamp)).toBe(bought);
  });

  it('never show a negative balance when two devices spent the same coins', () => {
    const [here, there] = ['lime', 'berry'].map((look) => withLook(fresh(), look, stamp));
    expect(userOf(merge(here, there)).coins).toBe(0);
  });

  it('merge the given fields into the user', () => {
    const progress = play([{}]);
    const changes = { username: 'Countess', coins: 7, level: 9, gamesPlayed: 40 };
    const changed = withChanges(progress, changes, stamp);
    expect(userOf(merge(progress, changed))).toEqual({ ...userOf(progress), ...changes });
  });
});
