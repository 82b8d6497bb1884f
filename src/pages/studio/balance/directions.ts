import type { TuningValues } from '#kit/tuning/schema.ts';
import type { Work } from '#game/bots/time-slices.ts';
import type { Measure } from '../playtest/figure';
import { gainOf, NEAR, probesOf, type Probe } from './probes';
import { candidateOf, type Effort, type StageProgress, type Runner } from './runner';
import type { Move, NumberEntry, Rules, Way } from './value-steps';

const PROBING: Effort = { leastSeeds: 3, mostSeeds: 30, ticks: 400_000 };

/**
 * Finds how each value must move to raise the measure (`wanted` 1) or lower it (-1). A value that
 * does more moves faster, which is the shortest way to an aim. The fastest comes first.
 */
export function* findMoves(
  runner: Runner,
  rules: Rules,
  start: TuningValues,
  entries: readonly NumberEntry[],
  { measure, wanted }: { measure: Measure; wanted: Way },
): Work<Move[], StageProgress> {
  const base = candidateOf(start);
  // The ends of the range show an effect that begins further off, as it does for a bot that never fails.
  const groups = entries.map((entry) => ({
    near: probesOf(rules, start, entry, NEAR),
    far: probesOf(rules, start, entry, 1),
  }));
  const probes = groups.flatMap(({ near, far }) => [...near, ...far]);
  yield* runner.playSeeds('Trying each value', [base, ...probes], PROBING);

  const gain = (probe: Probe): number => wanted * gainOf(measure, base, probe).gain;
  const sureGain = (probe: Probe): number => gain(probe) - gainOf(measure, base, probe).error;
  const moves = groups.flatMap(({ near, far }) => {
    const [best] = [...near, ...far].sort((one, other) => sureGain(other) - sureGain(one));
    if (!best || gain(best) <= 0) return [];
    const { entry, way, values } = best;
    const [key, { min, max }] = entry;
    const distance = (probe: Probe): number =>
      Math.abs(Number(probe.values[key]) - Number(start[key])) / (max - min);
    const thisWay = [...near, ...far].filter((probe) => probe.way === way);
    const pace = Math.max(...thisWay.map((probe) => gain(probe) / distance(probe)));
    // A value such as gravity helps up to a point and then harms.
    const turnsBack = thisWay.some((probe) => far.includes(probe) && gain(probe) < gain(best) / 2);
    return [{ entry, pace, to: turnsBack ? Number(values[key]) : way * Infinity }];
  });
  return moves.sort((one, other) => other.pace - one.pace);
}
