import type { Point } from '../kit/run/maths';
import { ticksFromMs } from '../kit/run/time';
import type { SnakeTuning } from './tuning';

export interface Bonus {
  readonly cell: Point;
  readonly ticks: number;
  ticksLeft: number;
}

/** How far a Deluxe run has come through the levels. */
export class DeluxeState {
  level = 1;
  /** The fruit eaten on this level. A crash does not undo them. */
  eaten = 0;
  bonus: Bonus | undefined;
  /** Counts down after a crash or a cleared level. */
  restTicks = 0;

  constructor(public lives: number) {}

  stepInterval({ stepInterval, levelSpeedUp, fruitSpeedUp, fastestStep }: SnakeTuning): number {
    const gained = (this.level - 1) * levelSpeedUp + this.eaten * fruitSpeedUp;
    return Math.max(fastestStep, stepInterval - gained);
  }

  offerBonus(cell: Point, { bonusTime }: SnakeTuning): void {
    const ticks = ticksFromMs(bonusTime * 1000);
    this.bonus = { cell, ticks, ticksLeft: ticks };
  }
}

/** It runs down in tens, and is never nothing. */
export function bonusPoints({ ticks, ticksLeft }: Bonus, { bonusScore }: SnakeTuning): number {
  return Math.min(bonusScore, Math.ceil((bonusScore * ticksLeft) / ticks / 10) * 10);
}
