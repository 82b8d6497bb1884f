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
  type Aim,
} from './aim';
import { PathSearch } from './path-search';
import {
  candidateOf,
  Runner,
  type Candidate,
  type Effort,
  type Play,
  type StageProgress,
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
  readonly aim: Aim;
}

export interface Answer {
  /** `missed`: the search used up its effort, so the aim may yet be within reach. */
  readonly conclusion: 'met' | 'missed' | 'unreachable';
  readonly changes: TuningValues;
  readonly before: Figure;
  /** On `CHECK_SEEDS` seeds that played no part in choosing the values. */
  readonly after: Figure;
  /** How many checks were made. Only the last can have passed. */
  readonly checks: number;
  readonly runs: number;
  readonly ticks: number;
}

function missBy(aim: Aim, { trials }: Candidate): number {
  return missOf(aim, figureOf(aim.measure, trials).amount);
}

/** It is well within the tolerance, or as far as its runs can tell it is on the target. */
function isNear(aim: Aim, candidate: Candidate): boolean {
  return missBy(aim, candidate) <= GOOD_MISS || !isOffTarget(aim, candidate.trials);
}

/** Its runs do not rule out that it meets the aim. */
function mayMeet(aim: Aim, { trials }: Candidate): boolean {
  const [low, high] = intervalOf(aim.measure, trials);
  return missOf(aim, Math.min(high, Math.max(low, aim.target))) <= 1;
}

/** Follows one path after another, each from the best point of the last, until one meets the aim. */
function* followPaths(
  runner: Runner,
  { rules, keys, aim }: Question,
  present: Candidate,
  mostFirstMoves: number,
): Work<PathSearch | undefined, StageProgress> {
  let entries = numberFields(rules).filter(([key]) => keys.includes(key));
  let from = present;
  let search: PathSearch | undefined;
  for (let paths = 0; paths < MOST_PATHS && runner.ticks < MOST_TICKS.paths; paths++) {
    const wanted = mean(from.trials.map((run) => excessOf(aim, run))) < 0 ? 1 : -1;
    runner.stopRunsAbove(Math.max(aim.target, figureOf(aim.measure, from.trials).amount));
    const moves = yield* findMoves(runner, rules, from.values, entries, { ...aim, wanted });
    const path = pathFrom(rules, from.values, search ? moves : moves.slice(0, mostFirstMoves));
    if (path.length === 1) break;
    search = new PathSearch(rules, aim, wanted, [from, ...path.slice(1).map(candidateOf)]);
    const ticksLeft = Math.max(1, MOST_TICKS.paths - runner.ticks);
    yield* search.run(runner, { ...SEARCH, ticks: Math.min(SEARCH.ticks, ticksLeft / 2) });
    from = search.nearest;
    if (isNear(aim, from)) break;

    // A value such as lives is too coarse to land on the aim, so the others go on without it.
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
): Work<PathSearch | undefined, StageProgress> {
  const { aim, keys } = question;
  const first = yield* followPaths(runner, question, present, keys.length);
  if (!first || keys.length === 1 || isNear(aim, first.nearest)) return first;
  const second = yield* followPaths(runner, question, present, 1);
  return second && missBy(aim, second.nearest) < missBy(aim, first.nearest) ? second : first;
}

/** Finds values near the present ones with which a bot meets an aim, and checks them on fresh seeds. */
export function* findValues(question: Question, play: Play): Work<Answer, StageProgress> {
  const { start, aim } = question;
  const runner = new Runner(play);
  const present = candidateOf(start);
  yield* runner.playSeeds(
    'Playing the present values',
    [present],
    PRESENT,
    () => present.trials.length >= 60 && !mayMeet(aim, present),
  );
  const before = figureOf(aim.measure, present.trials);

  let search =
    missBy(aim, present) > GOOD_MISS ? yield* approach(runner, question, present) : undefined;
  for (let checks = 1; ; checks++) {
    const chosen = search?.nearest ?? present;
    runner.stopRunsAbove(Math.max(aim.target, figureOf(aim.measure, chosen.trials).amount));
    const seemedNear = isNear(aim, chosen);
    const check = candidateOf(chosen.values);
    yield* runner.playSeeds(`Checking on ${CHECK_SEEDS} fresh seeds`, [check], CHECK);
    // The runs of a check that misses become part of the search, and the next check has new seeds.
    chosen.trials.push(...check.trials);
    const isMet = missBy(aim, check) <= 1;
    const isClose = mayMeet(aim, chosen);
    const hasHope = isClose || seemedNear;
    const mostTicks = isClose ? MOST_TICKS.checks : MOST_TICKS.paths;
    if (isMet || !hasHope || checks === MOST_CHECKS || runner.ticks > mostTicks) {
      return {
        conclusion: isMet ? 'met' : hasHope ? 'missed' : 'unreachable',
        changes: changesFrom(start, chosen.values),
        before,
        after: figureOf(aim.measure, check.trials),
        checks,
        runs: runner.runs,
        ticks: runner.ticks,
      };
    }
    if (search && isClose) yield* search.run(runner, SEARCH_AGAIN);
    else if (missBy(aim, chosen) > GOOD_MISS)
      search = (yield* approach(runner, question, chosen)) ?? search;
  }
}
