import type { SkillId } from '#kit/contract/bot.ts';
import { median } from '../playtest/summary';

/** The median length of a run in seconds, the median score, or the percentage of runs won. */
export type Measure = 'time' | 'score' | 'wins';

export interface Aim {
  readonly skill: SkillId;
  readonly measure: Measure;
  readonly target: number;
}

/** What one run came to. */
export interface Trial {
  /** Seconds, points, or 100 for a win and 0 for anything else. */
  readonly amount: number;
  readonly score: number;
  readonly ticks: number;
  readonly isStopped: boolean;
}

export interface Figure {
  readonly amount: number;
  /** Runs were stopped before their end, so the true figure is higher. */
  readonly isAtLeast: boolean;
}

/** An aim is met within this share of its target. */
export const TOLERANCE = 0.15;
/** The search aims within this share of the tolerance, to leave room for chance. */
export const GOOD_MISS = 0.5;
/** In percentage points. A hundred runs cannot tell smaller differences in a win rate apart. */
const LEAST_WIN_MARGIN = 3;
/** Standard errors on each side of a 90% confidence interval. */
const Z = 1.645;

export function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / Math.max(1, numbers.length);
}

export function figureOf(measure: Measure, trials: readonly Trial[]): Figure {
  const amounts = trials.map(({ amount }) => amount);
  if (measure === 'wins') return { amount: mean(amounts), isAtLeast: false };
  const amount = median(amounts);
  const unstopped = median(trials.map((run) => (run.isStopped ? Infinity : run.amount)));
  return { amount, isAtLeast: unstopped > amount };
}

/** Where the figure of many more runs is likely to lie. */
export function intervalOf(measure: Measure, trials: readonly Trial[]): [number, number] {
  const amounts = trials.map(({ amount }) => amount).sort((one, other) => one - other);
  const count = amounts.length;
  if (measure === 'wins') {
    // Agresti and Coull's interval, which stays wide when no run or every run is won.
    const padded = count + Z * Z;
    const share = ((mean(amounts) / 100) * count + (Z * Z) / 2) / padded;
    const margin = Z * Math.sqrt((share * (1 - share)) / padded);
    return [100 * (share - margin), 100 * (share + margin)];
  }
  const rank = Math.floor((count - Z * Math.sqrt(count)) / 2);
  return [amounts[rank - 1] ?? -Infinity, amounts[count - rank] ?? Infinity];
}

/** How far an amount is from the target. The aim is met at 1 or less. */
export function missOf({ measure, target }: Aim, amount: number): number {
  const margin = Math.max(TOLERANCE * target, measure === 'wins' ? LEAST_WIN_MARGIN : 0);
  return Math.abs(amount - target) / margin;
}

/** The runs leave no real doubt about which side of the target their figure is on. */
export function isOffTarget({ measure, target }: Aim, trials: readonly Trial[]): boolean {
  const [low, high] = intervalOf(measure, trials);
  return target < low || target > high;
}

/** Positive for a run above the aim and negative for one below. It averages zero at the aim. */
export function excessOf({ measure, target }: Aim, { amount }: Trial): number {
  if (measure !== 'wins') return Math.sign(amount - target);
  // A rate of 0 or 100 cannot be passed, so the search aims just inside it.
  return (amount - Math.min(99, Math.max(1, target))) / 100;
}

/**
 * Rises with the measure, on a scale whose mean over a few runs is steadier than their median.
 * The score tells which way a win rate would go while no run is won.
 */
export function meritOf(measure: Measure, { amount, score }: Trial): number {
  if (measure === 'wins') return amount / 100 + Math.log1p(Math.max(0, score)) / 10;
  return Math.log1p(Math.max(0, amount));
}
