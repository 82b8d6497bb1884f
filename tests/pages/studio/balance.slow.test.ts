import { describe, expect, test } from 'vitest';
import { Random } from '#kit/run/random.ts';
import { checkTuning } from '#kit/tuning/check.ts';
import { defineSchema, number } from '#kit/tuning/schema.ts';
import { scaleFor } from '#pages/studio/balance/chart-scale.ts';
import { measureEffects, suggestedKeys } from '#pages/studio/balance/effects.ts';
import { figureOf } from '#pages/studio/playtest/figure.ts';
import { findValues } from '#pages/studio/balance/search.ts';
import { sweepValue } from '#pages/studio/balance/sweep.ts';
import { readTarget } from '#pages/studio/balance/wording.ts';

// A formula stands in for a game, so that the true figure of any answer is known.
const field = (min, max, step) =>
  number({ group: 'G', label: 'L', meaning: '', unit: '', min, max, step });
const schema = defineSchema(
  {
    gap: field(50, 300, 5),
    speed: field(1, 9, 0.1),
    lives: field(1, 5, 1),
    gravity: field(0, 1, 0.01),
    points: field(1, 100, 1),
    endDelay: field(0, 4000, 50),
  },
  ({ gap, speed }) => [gap > 80 * speed && { key: 'gap', but: 'it is too wide for the speed' }],
);
const rules = { schema, mode: 'classic' };
const start = { gap: 150, speed: 3, lives: 1, gravity: 0.5, points: 10, endDelay: 1000 };

/** The median length of a run. Gravity helps up to 0.3, and harms beyond. */
const secondsOf = ({ gap, speed, lives, gravity }) =>
  10 * lives * 2 ** ((gap - 150) / 30 + (3 - speed) / 2 + 1 - 25 * (gravity - 0.3) ** 2);
/** A run is won by lasting 30 s. */
const winsOf = (values) => 100 * 2 ** (-30 / secondsOf(values));

/** Lengths are exponential, as in an endless runner: the hardest case for a median. */
function model(measure, { isSteady = false, log = [], luck = '' } = {}) {
  return function* (values, seed, ceiling) {
    log.push({ values, seed });
    yield;
    const chance = -Math.log2(1 - new Random(luck + seed).next());
    const full = secondsOf(values) * (isSteady ? 1 : chance);
    const seconds = Math.min(full, { time: Math.min(ceiling, 180), score: 600, wins: 30 }[measure]);
    const score = Math.floor(seconds) * values.points;
    const amount = { time: seconds, score, wins: full >= 30 ? 100 : 0 }[measure];
    return { amount, score, ticks: Math.round(60 * seconds), isStopped: seconds < full };
  };
}

function finish(work, reports = []) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    if (value) reports.push(value);
  }
}

function ask(measure, target, keys, { from = start, ...how } = {}) {
  const aim = { skill: 'novice', measure, target };
  const answer = finish(findValues({ rules, start: from, keys, aim }, model(measure, how)));
  return { ...answer, values: { ...from, ...answer.changes } };
}

describe('the search', () => {
  test('meets an aim on 1,000 fresh seeds, whatever its luck', () => {
    const misses = Array.from({ length: 20 }, (_, luck) => {
      const [measure, target] = [
        ['time', 30],
        ['time', 4],
        ['score', 200],
        ['wins', 50],
      ][luck % 4];
      const how = { luck: `${luck}:` };
      const { conclusion, values } = ask(measure, target, ['gap', 'speed', 'gravity'], how);
      const fresh = Array.from({ length: 1000 }, (_, seed) =>
        finish(model(measure, how)(values, `fresh-${seed}`, Infinity)),
      );
      return conclusion === 'met' ? figureOf(measure, fresh).amount / target - 1 : Infinity;
    });
    expect(misses.filter((miss) => Math.abs(miss) > 0.15).length).toBeLessThanOrEqual(1);
  });

  test('hardly ever calls values that are just outside an aim met, or those just inside it missed', () => {
    // Nothing ticked matters, so the true figure stays at 80 s.
    const from = { ...start, gap: 240 };
    const conclusions = (target) =>
      Array.from(
        { length: 20 },
        (_, luck) => ask('time', target, [], { from, luck: `${luck}:` }).conclusion,
      );
    const [outside, inside] = [conclusions(80 / 1.16), conclusions(80 / 1.14)];
    expect(outside.filter((one) => one === 'met').length).toBeLessThanOrEqual(1);
    expect(inside.filter((one) => one !== 'met' && one !== 'unsure').length).toBeLessThanOrEqual(1);
    expect(outside).toContain('unsure');
  });

  test('meets a win rate from a start at which no run is won and one value can block the other, and a score', () => {
    const wins = ask('wins', 70, ['gap', 'speed'], { from: { ...start, gap: 70 } });
    expect(wins.conclusion).toBe('met');
    expect(Math.abs(winsOf(wins.values) - 70)).toBeLessThan(0.15 * 70);
    const score = ask('score', 400, ['gap']);
    expect(Math.abs(10 * secondsOf(score.values) - 400)).toBeLessThan(0.15 * 400);
  });

  test('moves only ticked values that have an effect, and no further than it must', () => {
    const { changes } = ask('time', 20, ['gap', 'points', 'endDelay'], { isSteady: true });
    expect(changes).toEqual({ gap: 180 });
  });

  test('tries nothing that the schema refuses, and stops at its edge when the aim lies beyond', () => {
    const log = [];
    const answer = ask('time', 170, ['gap'], { log, isSteady: true });
    expect(log.filter(({ values }) => !checkTuning(schema, 'classic', values).ok)).toEqual([]);
    expect(answer).toMatchObject({ conclusion: 'unreachable', changes: { gap: 240 } });
    expect(answer.after.amount).toBeCloseTo(80);
  });

  test('reports the figure of seeds that nothing else was played on', () => {
    const log = [];
    const { values, after } = ask('time', 30, ['gap', 'speed'], { log });
    const check = log.splice(-after.runs);
    expect(new Set(check.map(({ seed }) => seed)).size).toBe(after.runs);
    const seen = new Set(log.map(({ seed }) => seed));
    expect(check.filter(({ seed }) => seen.has(seed))).toEqual([]);
    const again = check.map(({ seed }) => finish(model('time')(values, seed, Infinity)));
    expect(figureOf('time', again)).toEqual(after);
  });

  test('changes nothing when the aim is already met, or when nothing ticked matters', () => {
    const steady = { isSteady: true };
    expect(ask('time', 10.5, ['gap'], steady)).toMatchObject({ conclusion: 'met', values: start });
    expect(ask('time', 30, ['endDelay'])).toMatchObject({
      conclusion: 'unreachable',
      values: start,
    });
  });

  test('finds the top of a value that helps and then harms', () => {
    const { conclusion, values } = ask('time', 60, ['gravity'], { isSteady: true });
    expect(conclusion).toBe('unreachable');
    expect(values.gravity).toBeCloseTo(0.3, 1);
  });

  test('lets a fine value finish what a coarse one cannot', () => {
    const steady = { isSteady: true };
    expect(ask('time', 14.5, ['lives'], steady).conclusion).toBe('unreachable');
    const { values } = ask('time', 14.5, ['lives', 'speed'], steady);
    expect(secondsOf(values) / 14.5).toBeCloseTo(1, 1);
  });

  test('gives the same answer every time', () => {
    expect(ask('time', 30, ['gap', 'speed'])).toEqual(ask('time', 30, ['gap', 'speed']));
  });
});

test('the values that matter most come first, and points are not suggested in place of play', () => {
  const time = finish(measureEffects(rules, start, 'time', model('time')));
  const keys = time.strongest.map(({ entry }) => entry[0]);
  expect(keys).toEqual(['gravity', 'gap', 'speed', 'lives']);
  expect(time.strongest[1].tried.map(({ value }) => value)).toEqual([100, 200]);
  const score = finish(measureEffects(rules, start, 'score', model('score')));
  expect(score.strongest.find(({ entry }) => entry[0] === 'points').changesPlay).toBe(false);
  expect(suggestedKeys(score)).not.toContain('points');
});

test('a chart spans what the schema allows, includes the present value, and grows as it goes', () => {
  const reports = [];
  const playAs = () => model('time', { isSteady: true });
  const work = sweepValue(rules, start, ['gap', schema.fields.gap], 'time', playAs);
  const { values, curves } = finish(work, reports);
  expect(values).toEqual([50, 75, 100, 120, 150, 170, 195, 215, 240]);
  expect(curves.map(({ skill }) => skill)).toEqual(['novice', 'regular', 'expert']);
  expect(curves[0].figures.map(({ amount }) => amount)).toEqual(
    values.map((gap) => secondsOf({ ...start, gap })),
  );
  expect(reports[1].sweep.curves[0].figures[0].runs).toBe(1);
});

test.each([
  [
    [6, 180],
    [5, 10, 20, 50, 100, 200],
  ],
  [
    [0, 25_000],
    [0, 1, 10, 100, 1000, 10_000, 100_000],
  ],
  [
    [0, 0],
    [0, 1],
  ],
  [
    [500, 500],
    [200, 500],
  ],
])("a chart's scale holds %j", (amounts, marks) => {
  expect(scaleFor('score', amounts).marks).toEqual(marks);
});

test('an aim is read as people type it', () => {
  const times = ['90', ' 90 s', '1:30', '1,5 min', '90 Seconds'];
  expect(times.map((text) => readTarget('time', text))).toEqual(times.map(() => 90));
  expect([readTarget('score', '1,200'), readTarget('wins', '80 %')]).toEqual([1200, 80]);
  for (const text of ['', 'long', '0', '-5', '601', '1:75']) {
    expect(readTarget('time', text)).toBe('The goal must be a number from 1 to 600 (seconds).');
  }
  expect(readTarget('wins', '101')).toContain('from 0 to 100');
});
