import type { TuningValues } from '#kit/tuning/schema.ts';
import type { Work } from '#game/bots/time-slices.ts';
import { changesFrom } from '../editor/draft';
import { findMoves } from './directions';
import {
  excessOf,
  figureOf,
  GOOD_MISS,
  intervalOf,
  isOffTarget,
  mean,
  missOf,
  type Figure,
  type Goal,
} from './goal';
import { PathSearch } from './path-search';
import {
  candidateOf,
  Runner,
  type Candidate,
  type Effort,
  type Play,
  type Progress,
} from './runner';
import { differingField, numberFields, pathFrom, type Rules } from './value-steps';

export const CHECK_SEEDS = 100;
const CHECK: Effort = { leastSeeds: CHECK_SEEDS, mostSeeds: CHECK_SEEDS, ticks: Infinity };
const PRESENT: Effort = { leastSeeds: 8, mostSeeds: 300, ticks: 400_000 };
const SEARCH: Effort = { leastSeeds: 60, mostSeeds: 1500, ticks: 2_000_000 };
const SEARCH_AGAIN: Effort = { leastSeeds: 12, mostSeeds: 300, ticks: 400_000 };
const MOST_PATHS = 4;
const MOST_CHECKS = 5;
/** After this many ticks no new path is begun, and after this many no new check. */
const MOST_TICKS = { paths: 4_000_000, checks: 5_500_000 };

export interface Question {
  readonly rules: Rules;
  readonly start: TuningValues;
  /** The values that may move. */
  readonly keys: readonly string[];
  readonly goal: Goal;
}

export interface Answer {
  /** `missed`: the search used up its effort, so the goal may yet be within reach. */
  readonly verdict: 'met' | 'missed' | 'unreachable';
  readonly changes: TuningValues;
  readonly before: Figure;
  /** On `CHECK_SEEDS` seeds that played no part in choosing the values. */
  readonly after: Figure;
  /** How many checks were made. Only the last can have passed. */
  readonly checks: number;
  readonly runs: number;
  readonly ticks: number;
}

function missBy(goal: Goal, { outcomes }: Candidate): number {
  return missOf(goal, figureOf(goal.measure, outcomes).amount);
}

/** It is well within the tolerance, or as far as its runs can tell it is on the target. */
function isNear(goal: Goal, candidate: Candidate): boolean {
  return missBy(goal, candidate) <= GOOD_MISS || !isOffTarget(goal, candidate.outcomes);
}

/** Its runs do not rule out that it meets the goal. */
function mayMeet(goal: Goal, { outcomes }: Candidate): boolean {
  const [low, high] = intervalOf(goal.measure, outcomes);
  return missOf(goal, Math.min(high, Math.max(low, goal.target))) <= 1;
}

/** Follows one path after another, each from the best point of the last, until one meets the goal. */
function* followPaths(
  runner: Runner,
  { rules, keys, goal }: Question,
  present: Candidate,
  mostFirstMoves: number,
): Work<PathSearch | undefined, Progress> {
  let entries = numberFields(rules).filter(([key]) => keys.includes(key));
  let from = present;
  let search: PathSearch | undefined;
  for (let paths = 0; paths < MOST_PATHS && runner.ticks < MOST_TICKS.paths; paths++) {
    const wanted = mean(from.outcomes.map((run) => excessOf(goal, run))) < 0 ? 1 : -1;
    runner.stopRunsAbove(Math.max(goal.target, figureOf(goal.measure, from.outcomes).amount));
    const moves = yield* findMoves(runner, rules, from.values, entries, { ...goal, wanted });
    const path = pathFrom(rules, from.values, search ? moves : moves.slice(0, mostFirstMoves));
    if (path.length === 1) break;
    search = new PathSearch(rules, goal, wanted, [from, ...path.slice(1).map(candidateOf)]);
    const ticksLeft = Math.max(1, MOST_TICKS.paths - runner.ticks);
    yield* search.run(runner, { ...SEARCH, ticks: Math.min(SEARCH.ticks, ticksLeft / 2) });
    from = search.nearest;
    if (isNear(goal, from)) break;

    // A value such as lives is too coarse to land on the goal, so the others go on without it.
    const [short, past] = search.bracket;
    const coarse = short && past && differingField(rules, short.values, past.values);
    entries = entries.filter(([key]) => key !== coarse?.[0]);
  }
  return search;
}

/** Values that move together can block each other, so the second try begins with the strongest alone. */
function* approach(
  runner: Runner,
  question: Question,
  present: Candidate,
): Work<PathSearch | undefined, Progress> {
  const { goal, keys } = question;
  const first = yield* followPaths(runner, question, present, keys.length);
  if (!first || keys.length === 1 || isNear(goal, first.nearest)) return first;
  const second = yield* followPaths(runner, question, present, 1);
  return second && missBy(goal, second.nearest) < missBy(goal, first.nearest) ? second : first;
}

/** Finds values near the present ones with which a bot meets a goal, and checks them on fresh seeds. */
export function* findValues(question: Question, play: Play): Work<Answer, Progress> {
  const { start, goal } = question;
  const runner = new Runner(play);
  const present = candidateOf(start);
  yield* runner.playSeeds(
    'Playing the present values',
    [present],
    PRESENT,
    () => present.outcomes.length >= 60 && !mayMeet(goal, present),
  );
  const before = figureOf(goal.measure, present.outcomes);

  let search =
    missBy(goal, present) > GOOD_MISS ? yield* approach(runner, question, present) : undefined;
  for (let checks = 1; ; checks++) {
    const chosen = search?.nearest ?? present;
    runner.stopRunsAbove(Math.max(goal.target, figureOf(goal.measure, chosen.outcomes).amount));
    const seemedNear = isNear(goal, chosen);
    const check = candidateOf(chosen.values);
    yield* runner.playSeeds(`Checking on ${CHECK_SEEDS} fresh seeds`, [check], CHECK);
    // The runs of a check that misses become part of the search, and the next check has new seeds.
    chosen.outcomes.push(...check.outcomes);
    const isMet = missBy(goal, check) <= 1;
    const isClose = mayMeet(goal, chosen);
    const hasHope = isClose || seemedNear;
    const mostTicks = isClose ? MOST_TICKS.checks : MOST_TICKS.paths;
    if (isMet || !hasHope || checks === MOST_CHECKS || runner.ticks > mostTicks) {
      return {
        verdict: isMet ? 'met' : hasHope ? 'missed' : 'unreachable',
        changes: changesFrom(start, chosen.values),
        before,
        after: figureOf(goal.measure, check.outcomes),
        checks,
        runs: runner.runs,
        ticks: runner.ticks,
      };
    }
    if (search && isClose) yield* search.run(runner, SEARCH_AGAIN);
    else if (missBy(goal, chosen) > GOOD_MISS)
      search = (yield* approach(runner, question, chosen)) ?? search;
  }
}
