import type { TuningValues } from '#kit/tuning/schema.ts';
import type { Work } from '#game/bots/time-slices.ts';
import { figureOf, type Figure, type Measure } from '../playtest/figure';
import { changesPlay, gainOf, NEAR, probesOf, type Probe } from './probes';
import { candidateOf, Runner, type Effort, type Play, type StageProgress } from './runner';
import { numberFields, type NumberEntry, type Rules } from './value-steps';

/** Successive halving: every value gets a few seeds, and those that do most get more. */
const ROUNDS: readonly (Effort & { readonly keep: number })[] = [
  { leastSeeds: 3, mostSeeds: 12, ticks: 600_000, keep: 12 },
  { leastSeeds: 3, mostSeeds: 20, ticks: 400_000, keep: 6 },
  { leastSeeds: 3, mostSeeds: 40, ticks: 400_000, keep: 6 },
];

/** What moving one value does to a bot. */
export interface Effect {
  readonly entry: NumberEntry;
  /** From 0 to 1, for the value that does most. */
  readonly strength: number;
  /** False if it changes only the points that the same play earns. */
  readonly changesPlay: boolean;
  /** The lower value tried, then the higher. */
  readonly tried: readonly { readonly value: number; readonly figure: Figure }[];
}

export interface Effects {
  readonly present: Figure;
  /** The strongest first. Values with no effect are left out. */
  readonly strongest: readonly Effect[];
}

/** Finds the values that matter most to one bot's figure, by moving each of them both ways. */
export function* measureEffects(
  rules: Rules,
  start: TuningValues,
  measure: Measure,
  play: Play,
): Work<Effects, StageProgress> {
  const runner = new Runner(play);
  const base = candidateOf(start);
  // Less its error, so that a value which only reshuffles a bot's luck does not rank.
  const sizeOf = (probes: readonly Probe[]): number =>
    probes.reduce((sum, probe) => {
      const { gain, error } = gainOf(measure, base, probe);
      return sum + Math.max(Math.abs(gain) / 10, Math.abs(gain) - error);
    }, 0);

  let left = numberFields(rules).map((entry) => ({
    entry,
    probes: probesOf(rules, start, entry, NEAR),
  }));
  for (const [index, round] of ROUNDS.entries()) {
    const stage = `Measuring the values, round ${index + 1} of ${ROUNDS.length}`;
    yield* runner.playSeeds(stage, [base, ...left.flatMap(({ probes }) => probes)], round);
    left = left
      .filter(({ probes }) => sizeOf(probes) > 0)
      .sort((one, other) => sizeOf(other.probes) - sizeOf(one.probes))
      .slice(0, round.keep);
  }

  const most = sizeOf(left[0]?.probes ?? []);
  return {
    present: figureOf(measure, base.trials),
    strongest: left.map(({ entry, probes }) => ({
      entry,
      strength: sizeOf(probes) / most,
      changesPlay: probes.some((probe) => changesPlay(base, probe)),
      tried: probes.map(({ values, trials }) => ({
        value: Number(values[entry[0]]),
        figure: figureOf(measure, trials),
      })),
    })),
  };
}

/** The keys that are ticked until the designer chooses. */
export function suggestedKeys({ strongest }: Effects): string[] {
  const useful = strongest.filter((effect) => effect.changesPlay);
  return (useful.length > 0 ? useful : strongest).slice(0, 3).map(({ entry: [key] }) => key);
}
