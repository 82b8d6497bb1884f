import type { TuningValues } from '#kit/tuning/schema.ts';
import type { Work } from '#game/bots/time-slices.ts';
import { changesFrom } from '../editor/draft';
import { figureOf, mean, type Figure } from '../playtest/figure';
import { excessOf, GOOD_MISS, isOffTarget, missBy, standingOf, type Aim } from './aim';
import { findMoves } from './directions';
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

/** A check is first read at this many seeds, and again whenever it has grown by half. */
const FIRST_CHECK_SEEDS = 100;
const PRESENT: Effort = { leastSeeds: 8, mostSeeds: 300, ticks: 400_000 };
const SEARCH: Effort = { leastSeeds: 60, mostSeeds: 1500, ticks: 2_000_000 };
const SEARCH_AGAIN: Effort = { leastSeeds: 12, mostSeeds: 600, ticks: 600_000 };
const MOST_PATHS = 4;
/** After these many ticks no path is begun, the values stay as they are, and the check ends. */
const MOST_TICKS = { paths: 6_000_000, search: 7_200_000, check: 9_000_000 };

export interface Question {
  readonly rules: Rules;
  readonly start: TuningValues;
  /** The values that may move. */
  readonly keys: readonly string[];
  readonly aim: Aim;
}

export interface Answer {
  readonly aim: Aim;
  /** `missed`: these values surely miss, but the aim may yet be within reach. */
  readonly conclusion: 'met' | 'unsure' | 'missed' | 'unreachable';
  readonly changes: TuningValues;
  /** On seeds that played no part in choosing the values. */
  readonly after: Figure;
  readonly ticks: number;
}

/** It is well within the tolerance, or as far as its runs can tell it is on the target. */
function isNear(aim: Aim, { trials }: Candidate): boolean {
  return missBy(aim, trials) <= GOOD_MISS || !isOffTarget(aim, trials);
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
    if (search.isOpen || isNear(aim, from)) break;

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
  if (!first || keys.length === 1 || first.isOpen || isNear(aim, first.nearest)) return first;
  const second = yield* followPaths(runner, question, present, 1);
  return second && missBy(aim, second.nearest.trials) < missBy(aim, first.nearest.trials)
    ? second
    : first;
}

/** Plays a check on to its next reading. Its seeds are named for its values, so no others meet them. */
function* playOn(runner: Runner, check: Candidate): Work<void, StageProgress> {
  const { values, trials } = check;
  const wanted = Math.max(FIRST_CHECK_SEEDS, Math.ceil(1.5 * trials.length));
  const stage = `Checking on ${wanted} fresh seeds`;
  while (trials.length < (runner.ticks < MOST_TICKS.check ? wanted : FIRST_CHECK_SEEDS)) {
    yield { stage, share: trials.length / wanted };
    yield* runner.playSeed([check], (index) => `check ${index} ${Object.values(values).join()}`);
  }
}

/** Finds values near the present ones with which a bot meets an aim, and plays on until that is sure. */
export function* findValues(question: Question, play: Play): Work<Answer, StageProgress> {
  const { start, aim } = question;
  const figure = ({ trials }: Candidate): Figure => figureOf(aim.measure, trials);
  const runner = new Runner(play);
  const present = candidateOf(start);
  const isFar = (): boolean =>
    present.trials.length >= 60 && standingOf(aim, figure(present)) === 'missed';
  yield* runner.playSeeds('Playing the present values', [present], PRESENT, isFar);

  const isGood = missBy(aim, present.trials) <= GOOD_MISS;
  let search = isGood ? undefined : yield* approach(runner, question, present);
  let chosen = search?.nearest ?? present;
  let seemedNear = isNear(aim, chosen);
  let check = candidateOf(chosen.values);
  for (;;) {
    runner.stopRunsAbove(Math.max(aim.target, figure(chosen).amount));
    const played = check.trials.length;
    yield* playOn(runner, check);
    chosen.trials.push(...check.trials.slice(played));
    const after = figure(check);
    const standing = standingOf(aim, after);
    const isHopeless = standing === 'missed' && !seemedNear && !search?.isOpen;

    // Values that are off centre take long to be sure of, so the search looks for better ones.
    // Those need a new check, so the less effort is left, the further off these must be.
    const mostMiss = Math.max(GOOD_MISS, (0.8 * runner.ticks) / MOST_TICKS.search);
    const isOff = missBy(aim, chosen.trials) > mostMiss && isOffTarget(aim, chosen.trials);
    if (standing !== 'met' && !isHopeless && isOff && runner.ticks < MOST_TICKS.search) {
      if (search?.bracket.length === 2) yield* search.run(runner, SEARCH_AGAIN);
      if (!search || (search.nearest === chosen && !search.isOpen))
        search = (yield* approach(runner, question, chosen)) ?? search;
      if (search && search.nearest !== chosen) {
        chosen = search.nearest;
        seemedNear = isNear(aim, chosen);
        check = candidateOf(chosen.values);
        continue;
      }
    }
    if (standing === 'unsure' && runner.ticks < MOST_TICKS.check) continue;
    const conclusion = isHopeless ? 'unreachable' : standing;
    const changes = changesFrom(start, chosen.values);
    return { aim, conclusion, changes, after, ticks: runner.ticks };
  }
}
