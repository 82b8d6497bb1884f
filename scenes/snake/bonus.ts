import type { Point } from '../kit/run/maths';
import type { SnakeTuning } from './tuning';

/** A fruit that stays for `ticks` in all. */
export interface Bonus {
  readonly cell: Point;
  readonly ticks: number;
  ticksLeft: number;
}

/** It runs down in tens, and is never nothing. */
export function bonusPoints({ ticks, ticksLeft }: Bonus, { bonusScore }: SnakeTuning): number {
  return Math.min(bonusScore, Math.ceil((bonusScore * ticksLeft) / ticks / 10) * 10);
}
