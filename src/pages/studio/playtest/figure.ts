import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import type { BotRun } from '#game/bots/bot-runs.ts';

/** The median length of a run in seconds, the median score, or the percentage of runs won. */
export type Measure = 'time' | 'score' | 'wins';

/** What one run came to. */
export interface Trial {
  /** Seconds, points, or 100 for a win and 0 for anything else. */
  readonly amount: number;
  readonly score: number;
  readonly ticks: number;
  readonly isStopped: boolean;
}

/** A bot figure. Its margin, from `low` to `high`, is where endless runs would put it. */
export interface Figure {
  readonly amount: number;
  readonly low: number;
  readonly high: number;
  /** Runs were stopped before their end, so the true figure is higher. */
  readonly isAtLeast: boolean;
  readonly runs: number;
}

/** Standard errors on each side of a margin: 99%, since bots play on and it is read many times. */
const SURE = 2.576;

export function trialOf(measure: Measure, { score, ticks, ending }: BotRun): Trial {
  const wins = ending?.outcome === 'win' ? 100 : 0;
  const amount = { time: ticks / TICKS_PER_SECOND, score, wins }[measure];
  return { amount, score, ticks, isStopped: !ending };
}

export function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / Math.max(1, numbers.length);
}

export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** One end of Wilson's interval, which stays wide when no run or every run is won. */
function wilson(percent: number, runs: number, z: number): number {
  const share = percent / 100;
  const spread = z * Math.sqrt(share * (1 - share) * runs + (z * z) / 4);
  return (100 * (share * runs + (z * z) / 2 + spread)) / (runs + z * z);
}

/** A stopped run could have come to anything higher, and the top of the margin allows for that. */
export function figureOf(measure: Measure, trials: readonly Trial[], z = SURE): Figure {
  const runs = trials.length;
  const sorted = (ifStopped: number): number[] =>
    trials
      .map(({ amount, isStopped }) => (isStopped ? Math.max(amount, ifStopped) : amount))
      .sort((one, other) => one - other);
  const [least, most] = [sorted(0), sorted(measure === 'wins' ? 100 : Infinity)];
  if (measure === 'wins') {
    const amount = mean(least);
    const [low, high] = [wilson(amount, runs, -z), wilson(mean(most), runs, z)];
    return { amount, low: Math.max(0, low), high, isAtLeast: false, runs };
  }
  // A median's margin lies between two ranks, whatever the shape of the runs.
  const rank = Math.floor((runs + 1 - z * Math.sqrt(runs)) / 2);
  const [low = 0, high = Infinity] = [least[rank - 1], most[runs - rank]];
  const amount = median(least);
  return { amount, low, high, isAtLeast: median(most) > amount, runs };
}

/** Amounts within this share of each other count as the same. */
export const TOLERANCE = 0.15;
/** In percentage points, for a win rate so small that 15% of it could never be measured. */
const LEAST_WIN_TOLERANCE = 3;

export function toleranceOf(measure: Measure, amount: number): number {
  return Math.max(TOLERANCE * amount, measure === 'wins' ? LEAST_WIN_TOLERANCE : 0);
}

/** `alike` and `unsure` are both within the margins, but only `alike` rules out a large difference. */
export type Difference = 'higher' | 'lower' | 'alike' | 'unsure';

export function differenceOf(measure: Measure, from: Figure, to: Figure): Difference {
  if (to.low > from.high) return 'higher';
  if (to.high < from.low) return 'lower';
  const most = Math.max(to.high - from.low, from.high - to.low);
  return most <= toleranceOf(measure, from.amount) ? 'alike' : 'unsure';
}
