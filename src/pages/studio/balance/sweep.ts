import type { SkillId } from '#kit/contract/bot.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { SKILL_IDS } from '#game/bots/bot-runs.ts';
import type { Work } from '#game/bots/time-slices.ts';
import { figureOf, mean, type Figure, type Measure } from '../playtest/figure';
import {
  candidateOf,
  Runner,
  shareSpent,
  type Candidate,
  type Effort,
  type Play,
  type StageProgress,
} from './runner';
import { stepsOf, withValue, type NumberEntry, type Rules } from './value-steps';

const MOST_POINTS = 9;
/** For each point. One whose runs are short, and so vary most, gets the most seeds. */
const EFFORT: Effort = { leastSeeds: 9, mostSeeds: 100, ticks: 100_000 };

export interface Curve {
  readonly skill: SkillId;
  /** One for each of the sweep's values. */
  readonly figures: readonly Figure[];
}

/** How the three bots do across the range of one value. */
export interface Sweep {
  readonly entry: NumberEntry;
  readonly measure: Measure;
  readonly present: number;
  readonly values: readonly number[];
  readonly curves: readonly Curve[];
}

export type SweepProgress = StageProgress & { readonly sweep?: Sweep };

/** Evenly spread over what the schema allows, with the present value in place of the nearest. */
function spread(rules: Rules, start: TuningValues, [key, field]: NumberEntry): number[] {
  const allowed = stepsOf(field).filter((value) => withValue(rules, start, key, value));
  const present = Number(start[key]);
  const stride = Math.max(1, (allowed.length - 1) / (MOST_POINTS - 1));
  const picked = Array.from({ length: MOST_POINTS }, (_, at) => allowed[Math.round(at * stride)]);
  const others = picked
    .filter((value) => value !== undefined)
    .filter((value) => Math.abs(value - present) >= (stride * field.step) / 2);
  return [...others, present].sort((one, other) => one - other);
}

function shareOf({ trials }: Candidate): number {
  return shareSpent(
    EFFORT,
    trials.length,
    trials.reduce((sum, { ticks }) => sum + ticks, 0),
  );
}

/** Plays the bots in turn, a seed at a time, and reports the curves as they take shape. */
export function* sweepValue(
  rules: Rules,
  start: TuningValues,
  entry: NumberEntry,
  measure: Measure,
  playAs: (skill: SkillId) => Play,
): Work<Sweep, SweepProgress> {
  const [key] = entry;
  const stage = 'Playing each value';
  const values = spread(rules, start, entry);
  const bots = SKILL_IDS.map((skill) => ({
    skill,
    runner: new Runner(playAs(skill)),
    points: values.map((value) => candidateOf({ ...start, [key]: value })),
  }));
  const all = bots.flatMap(({ points }) => points);

  yield { stage, share: 0 };
  for (;;) {
    for (const { runner, points } of bots) {
      yield* runner.playSeed(points.filter((point) => shareOf(point) < 1));
    }
    const curves = bots.map(({ skill, points }) => ({
      skill,
      figures: points.map(({ trials }) => figureOf(measure, trials)),
    }));
    const sweep = { entry, measure, present: Number(start[key]), values, curves };
    const share = mean(all.map(shareOf));
    if (share === 1) return sweep;
    yield { stage, share, sweep };
  }
}
