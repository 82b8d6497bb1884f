import { TICK_MS } from '../kit/run/time';
import type { TetrisTuning } from './tuning';

/** In rows a tick. At its fastest a piece crosses the whole well in one. */
export function gravityAt(level: number, tuning: TetrisTuning): number {
  const steps = Math.min(level, tuning.topSpeedLevel) - 1;
  let rowMs = tuning.firstRowTime;
  for (let step = 0; step < steps; step++) rowMs *= tuning.speedUp - steps * tuning.speedUpGrowth;
  return Math.min(TICK_MS / rowMs, tuning.rows);
}
