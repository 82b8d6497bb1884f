import type { SkillId } from '#kit/contract/bot.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { SKILL_IDS, type BotRun } from '#game/bots/bot-runs.ts';
import type { Work } from '#game/bots/time-slices.ts';
import { shareSpent, type Effort, type StageProgress } from '../balance/runner';
import type { Answer } from '../balance/search';
import { differenceOf, figureOf, trialOf, type Figure, type Measure } from './figure';
import { sharedSeed, type PlayRun } from './run-log';

/** A verdict is read after each round of this many seeds. */
const ROUND_SEEDS = 100;
/** For each bot. */
const EFFORT: Effort = { leastSeeds: 20, mostSeeds: 1000, ticks: 2_500_000 };

/** One of the games that a playtest compares. */
export interface Side {
  readonly name: string;
  readonly setup: RunSetup;
  readonly play: PlayRun;
  /** The answer of a search that checked this very game. */
  readonly checked?: Pick<Answer, 'aim' | 'after'>;
  readonly runs: readonly BotRun[];
}

export type PlaytestProgress = StageProgress & { readonly sides: readonly Side[] };

export function runsOf({ runs }: Side, skill: SkillId): BotRun[] {
  return runs.filter((run) => run.skill === skill);
}

/** A search's check stands unless the playtest has more runs, so the two show one figure. */
export function sideFigure(side: Side, skill: SkillId, measure: Measure): Figure {
  const trials = runsOf(side, skill).map((run) => trialOf(measure, run));
  const { aim, after } = side.checked ?? {};
  const isChecked = after && aim?.skill === skill && aim.measure === measure;
  return isChecked && after.runs >= trials.length ? after : figureOf(measure, trials);
}

/** Each bot plays every side on the same seeds, until their difference is sure or its effort is spent. */
export function* playtest(
  start: readonly Side[],
  measure: Measure,
  effort = EFFORT,
): Work<readonly Side[], PlaytestProgress> {
  const sides = [...start];
  for (const [place, skill] of SKILL_IDS.entries()) {
    for (let seeds = 0, ticks = 0; shareSpent(effort, seeds, ticks) < 1; seeds++) {
      if (seeds > 0 && seeds % ROUND_SEEDS === 0) {
        const [from, to] = sides.map((side) => sideFigure(side, skill, measure));
        if (!from || !to || differenceOf(measure, from, to) !== 'unsure') break;
      }
      const share = (place + shareSpent(effort, seeds, ticks)) / SKILL_IDS.length;
      yield { stage: seeds < ROUND_SEEDS ? 'Playing' : 'Playing on', share, sides: [...sides] };
      for (const [index, side] of sides.entries()) {
        const run = yield* side.play(skill, side.setup.tuning, sharedSeed(seeds));
        sides[index] = { ...side, runs: [...side.runs, run] };
        ticks += run.ticks;
      }
    }
  }
  return sides;
}
