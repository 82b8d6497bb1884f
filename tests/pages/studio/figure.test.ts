import { expect, test } from 'vitest';
import { Random } from '#kit/run/random.ts';
import { standingOf } from '#pages/studio/balance/aim.ts';
import { figureText } from '#pages/studio/balance/wording.ts';
import { differenceOf, figureOf } from '#pages/studio/playtest/figure.ts';

/** Each turns a uniform number into a run's amount, so its median is its value at a half. */
const SHAPES = [
  ['exponential', 'time', (chance) => -30 * Math.log2(1 - chance), 30],
  ['two-humped', 'time', (chance) => (chance < 0.45 ? 5 : 100) + 10 * chance, 105],
  ['stepped', 'score', (chance) => 10 * Math.floor(-10.5 * Math.log2(1 - chance)), 100],
  ['even', 'wins', (chance) => (chance < 0.5 ? 100 : 0), 50],
  ['rare', 'wins', (chance) => (chance < 0.05 ? 100 : 0), 5],
];

const ended = (amount) => ({ amount, isStopped: false });

test.each(SHAPES)('a margin holds the true figure of %s runs', (name, measure, amountAt, truth) => {
  const random = new Random(name);
  const sample = (length) => Array.from({ length }, () => ended(amountAt(random.next())));
  for (const runs of [9, 20, 100]) {
    const figures = Array.from({ length: 400 }, () => figureOf(measure, sample(runs)));
    const wrong = figures.filter(({ low, high }) => truth < low || truth > high);
    expect(wrong.length / figures.length).toBeLessThan(0.03);
    const differences = figures.slice(1).map((to, at) => differenceOf(measure, figures[at], to));
    expect(differences.filter((one) => one === 'higher' || one === 'lower').length).toBeLessThan(4);
  }
});

test('a margin is no wider than the textbook has it', () => {
  const ranks = Array.from({ length: 100 }, (_, index) => ended(index + 1));
  expect(figureText('score', figureOf('score', ranks))).toBe('51 (37–64)');
  expect(figureText('wins', figureOf('wins', Array(20).fill(ended(100))))).toBe('100% (75–100)');
});

test('stopped runs open the top of a margin, so no verdict rests on them', () => {
  const runs = (stopped, amount, rest) =>
    Array.from({ length: 100 }, (_, at) =>
      at < stopped ? { amount, isStopped: true } : ended(rest),
    );
  const mostly = figureOf('time', runs(90, 60, 30));
  expect(figureText('time', mostly)).toBe('over 60 s');
  expect(differenceOf('time', mostly, mostly)).toBe('unsure');
  expect(standingOf({ measure: 'time', target: 60 }, mostly)).toBe('unsure');
  expect(standingOf({ measure: 'time', target: 30 }, mostly)).toBe('missed');
  expect(figureText('score', figureOf('score', runs(45, 10, 80)))).toBe('80 (10 or more)');
  expect(figureText('time', figureOf('time', runs(10, 60, 30)))).toBe('30 s (±0)');
  expect(figureText('wins', figureOf('wins', runs(50, 0, 100)))).toBe('50% (38–100)');
});
