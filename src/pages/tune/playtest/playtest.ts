import { SKILLS, type BotFactory, type SkillId } from '../../../../scenes/kit/contract/bot';
import type { Ending, RunSetup } from '../../../../scenes/kit/contract/run';
import { TICKS_PER_SECOND } from '../../../../scenes/kit/run/time';
import type { LoadedGame } from '../../../game/load-game';

export const MINUTE = 60 * TICKS_PER_SECOND;
export const RUNS_PER_SKILL = 100;
/** If no novice run ends in time, this many go on for this long, to tell long from endless. */
export const OVERTIME = { runs: 5, minutes: 10 };
const TICKS_PER_STEP = 10;

export const SKILL_IDS = Object.keys(SKILLS) as SkillId[];

export interface Rig extends LoadedGame {
  readonly createBot: BotFactory;
}

export interface BotRun {
  readonly setup: RunSetup;
  readonly skill: SkillId;
  readonly score: number;
  readonly ticks: number;
  /** Absent if the run was still going at the time limit. */
  readonly ending: Ending | undefined;
}

/** The runs of one tuning. It fills as they are played, and can be taken up again. */
export interface Batch {
  /** Each run has a seed of its own in place of this one's. */
  readonly setup: RunSetup;
  readonly minutes: number;
  readonly runs: BotRun[];
  readonly overtime: BotRun[];
}

export function newBatch(setup: RunSetup, minutes: number): Batch {
  return { setup, minutes, runs: [], overtime: [] };
}

export function seeded(setup: RunSetup, index: number): RunSetup {
  return { ...setup, seed: `playtest-${index + 1}` };
}

/** Plays the real scene, unseen, and pauses every few ticks. */
export function* playRun(
  { runtime, engine, playable, createBot }: Rig,
  setup: RunSetup,
  skill: SkillId,
  limit: number,
): Generator<void, BotRun> {
  const pilot = runtime.botPilot(createBot, SKILLS[skill]);
  const simulation = new runtime.Simulation(engine.phaser, playable, setup, pilot);
  const { scene } = simulation;
  try {
    // Steps are counted as well as ticks, in case the bot never makes its first move.
    for (let steps = 0; !scene.result && scene.tick < limit && steps < 2 * limit;) {
      simulation.runTo(Math.min(limit, scene.tick + TICKS_PER_STEP));
      steps += TICKS_PER_STEP;
      yield;
    }
    return { setup, skill, score: scene.score, ticks: scene.tick, ending: scene.result };
  } finally {
    simulation.destroy();
  }
}

/** Plays every batch on the same seeds, a seed at a time, so that early figures are comparable. */
export function* playtest(
  rig: Rig,
  batches: readonly Batch[],
  seeds = RUNS_PER_SKILL,
): Generator<void, void> {
  for (let index = 0; index < seeds; index++) {
    for (const [place, skill] of SKILL_IDS.entries()) {
      for (const { setup, minutes, runs } of batches) {
        if (runs.length > index * SKILL_IDS.length + place) continue;
        runs.push(yield* playRun(rig, seeded(setup, index), skill, minutes * MINUTE));
      }
    }
  }
  const judged = batches.at(-1);
  if (!judged) return;
  const { setup, runs, overtime } = judged;
  const anyEnded = (): boolean =>
    [...runs, ...overtime].some(({ skill, ending }) => skill === 'novice' && ending);
  while (overtime.length < OVERTIME.runs && !anyEnded()) {
    const next = seeded(setup, overtime.length);
    overtime.push(yield* playRun(rig, next, 'novice', OVERTIME.minutes * MINUTE));
  }
}
