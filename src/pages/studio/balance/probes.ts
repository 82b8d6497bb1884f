import type { TuningValues } from '#kit/tuning/schema.ts';
import { mean, type Measure } from '../playtest/figure';
import { meritOf } from './aim';
import { candidateOf, type Candidate } from './runner';
import { moved, WAYS, type NumberEntry, type Rules, type Way } from './value-steps';

/** A value is tried this share of its range away, to learn what it does. */
export const NEAR = 0.2;

/** A tuning with one value moved. It is played on the same seeds as the tuning that it came from. */
export interface Probe extends Candidate {
  readonly entry: NumberEntry;
  readonly way: Way;
}

/** The value moved down and up, where it can go. */
export function probesOf(
  rules: Rules,
  start: TuningValues,
  entry: NumberEntry,
  share: number,
): Probe[] {
  return WAYS.flatMap((way) => {
    const values = moved(rules, start, entry, way * share);
    return values ? [{ ...candidateOf(values), entry, way }] : [];
  });
}

/** Its runs went otherwise than the base's. A value such as points per brick changes only the score. */
export function changesPlay(base: Candidate, probe: Probe): boolean {
  return probe.trials.some(({ ticks }, seed) => ticks !== base.trials[seed]?.ticks);
}

/** How much a probe raises the measure, seed by seed, and the standard error of that. */
export function gainOf(
  measure: Measure,
  base: Candidate,
  probe: Probe,
): { gain: number; error: number } {
  if (measure === 'wins' && !changesPlay(base, probe)) return { gain: 0, error: 0 };
  const gains = probe.trials.map(
    (trial, seed) => meritOf(measure, trial) - meritOf(measure, base.trials[seed] ?? trial),
  );
  const gain = mean(gains);
  return { gain, error: Math.sqrt(mean(gains.map((one) => (one - gain) ** 2)) / gains.length) };
}
