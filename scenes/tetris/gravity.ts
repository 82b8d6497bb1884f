import { TICK_MS } from '../kit/run/time';
import type { TetrisTuning } from './tuning';

/** In rows a tick. At its fastest a piece crosses the whole well in one. */
export function gravityAt(level: number, tuning: TetrisTuning): number {
  const steps = Math.min(level, tuning.topSpeedLevel) - 1;
  let rowMs = tuning.firstRowTime;
  for (let step = 0; step < steps; step++) rowMs *= tuning.speedUp - steps * tuning.speedUpGrowth;
  return Math.min(TICK_MS / rowMs, tuning.rows);
}

/** In rows a tick. Standard, like a recording from before the option, takes the tuning's factor. */
export function softDropAt(level: number, tuning: TetrisTuning, choice = 'standard'): number {
  // A piece may start above the line.
  if (choice === 'instant') return tuning.rows * 2;
  return (
    gravityAt(level, tuning) * (choice === 'standard' ? tuning.softDropFactor : Number(choice))
  );
}
