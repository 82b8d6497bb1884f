import type { Work } from '#game/bots/time-slices.ts';
import { figureOf, mean } from '../playtest/figure';
import { excessOf, GOOD_MISS, isOffTarget, LIKELY, meritOf, missBy, missOf, type Aim } from './aim';
import {
  candidateOf,
  shareSpent,
  type Candidate,
  type Effort,
  type StageProgress,
  type Runner,
} from './runner';
import { halfway, type Rules, type Way } from './value-steps';

const RUNS_PER_TURN = 6;
/** No tuning is judged on fewer. */
const LEAST_RUNS = 18;
const RUNS_BEFORE_HALVING = 90;
/** The first stride is this share of the path. Each next one doubles. */
const FIRST_STRIDE = 1 / 16;

/**
 * Finds where a path of tunings crosses an aim, by a bisection that can take a step back.
 * Runs vary too much to trust any one comparison, so every run on the path has a vote.
 */
export class PathSearch {
  /** More runs on this path would change nothing. */
  private isSettled = false;

  /** `wanted` is the way that the figure must go from the path's start. */
  constructor(
    private readonly rules: Rules,
    private readonly aim: Aim,
    private readonly wanted: Way,
    private readonly points: Candidate[],
  ) {}

  *run(runner: Runner, effort: Effort): Work<void, StageProgress> {
    const { runs, ticks } = runner;
    this.isSettled = false;
    for (let point = this.next(); point; point = this.next()) {
      const share = shareSpent(effort, runner.runs - runs, runner.ticks - ticks);
      if (share === 1) return;
      yield { stage: 'Searching', share };
      if (this.bracket.length === 2) runner.stopRunsAbove(this.aim.target);
      for (let turn = 0; turn < RUNS_PER_TURN; turn++) yield* runner.playSeed([point]);
    }
    this.isSettled = true;
  }

  /** The path crosses the aim, and more runs may find a better point on it. */
  get isOpen(): boolean {
    return !this.isSettled && this.bracket.length === 2;
  }

  /** The last tuning tried that falls short of the aim, and the first that passes it, if any does. */
  get bracket(): Candidate[] {
    const [short, past] = this.crossing();
    return [this.points[short], this.points[past]].filter((point) => point !== undefined);
  }

  get nearest(): Candidate {
    const { aim, wanted, bracket } = this;
    const merit = ({ trials }: Candidate): number =>
      wanted * mean(trials.map((trial) => meritOf(aim.measure, trial)));
    const passes = this.crossing()[1] < this.points.length;
    const pool = (passes ? bracket : this.points).filter(({ trials }) => trials.length > 0);
    const rank = (point: Candidate): number => (passes ? missBy(aim, point.trials) : -merit(point));
    return pool.reduce((best, point) => (rank(point) < rank(best) ? point : best));
  }

  /** Where an isotonic regression of the runs crosses the aim: the lowest point of their running sum. */
  private crossing(): [short: number, past: number] {
    let [sum, lowest, short] = [0, 0, 0];
    for (const [index, { trials }] of this.points.entries()) {
      for (const trial of trials) sum += this.wanted * excessOf(this.aim, trial);
      if (sum < lowest) [lowest, short] = [sum, index];
    }
    const past = this.points.findIndex(({ trials }, index) => index > short && trials.length > 0);
    return [short, past < 0 ? this.points.length : past];
  }

  /** The tuning to play next. None if more runs would change nothing. */
  private next(): Candidate | undefined {
    const { points, aim, bracket } = this;
    const [short, past] = this.crossing();
    const last = points.length - 1;
    if (past > last && short < last) {
      return points[Math.min(last, short + Math.max(short, Math.ceil(last * FIRST_STRIDE)))];
    }
    if (past - short > 1) return points[Math.floor((short + past) / 2)];

    const judged = bracket.filter(({ trials }) => trials.length >= LEAST_RUNS);
    const isGood = ({ trials }: Candidate): boolean => {
      const { low, high } = figureOf(aim.measure, trials, LIKELY);
      return Math.max(missOf(aim, low), missOf(aim, high)) <= GOOD_MISS;
    };
    if (judged.some(isGood)) return undefined;

    // One slider step may jump over the aim.
    const isOff = ({ trials }: Candidate): boolean => isOffTarget(aim, trials);
    const isWide = ({ trials }: Candidate): boolean =>
      trials.length >= RUNS_BEFORE_HALVING && missBy(aim, trials) > GOOD_MISS;
    const [before, after] = judged;
    const jumps = before && after && judged.every((point) => isOff(point) || isWide(point));
    const between = jumps && halfway(this.rules, before.values, after.values);
    if (between) {
      points.splice(past, 0, candidateOf(between));
      return points[past];
    }
    if (judged.filter(isOff).length === bracket.length) return undefined;
    return bracket.toSorted((one, other) => one.trials.length - other.trials.length)[0];
  }
}
