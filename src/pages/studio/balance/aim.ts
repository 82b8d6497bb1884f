import type { SkillId } from '#kit/contract/bot.ts';
import { figureOf, toleranceOf, type Figure, type Measure, type Trial } from '../playtest/figure';

export interface Aim {
  readonly skill: SkillId;
  readonly measure: Measure;
  readonly target: number;
}

/** The search aims within this share of the tolerance, to leave room for chance. */
export const GOOD_MISS = 0.4;
/** Standard errors on each side of a 90% margin, which is enough to steer by. */
export const LIKELY = 1.645;

/** How far an amount is from the target. The aim is met at 1 or less. */
export function missOf({ measure, target }: Aim, amount: number): number {
  return Math.abs(amount - target) / toleranceOf(measure, target);
}

/** How far the figure of some runs is from the target. */
export function missBy(aim: Aim, trials: readonly Trial[]): number {
  return missOf(aim, figureOf(aim.measure, trials).amount);
}

/** An aim is met or missed only if the figure's whole margin says so. */
export function standingOf(aim: Aim, { low, high }: Figure): 'met' | 'missed' | 'unsure' {
  if (missOf(aim, low) <= 1 && missOf(aim, high) <= 1) return 'met';
  return missOf(aim, Math.min(high, Math.max(low, aim.target))) > 1 ? 'missed' : 'unsure';
}

/** The runs leave little doubt about which side of the target their figure is on. */
export function isOffTarget({ measure, target }: Aim, trials: readonly Trial[]): boolean {
  const { low, high } = figureOf(measure, trials, LIKELY);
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
