import { SKILLS, type BotFactory, type SkillId } from '#kit/contract/bot.ts';
import type { GameEntry } from '#kit/contract/entry.ts';
import type { RunResult, RunSetup } from '#kit/contract/run.ts';
import type { GameScene } from '#kit/run/game-scene.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { loadGame, type LoadedGame } from '../load-game';
import type { Work } from './time-slices';

export const MINUTE = 60 * TICKS_PER_SECOND;
export const SKILL_IDS = Object.keys(SKILLS) as SkillId[];
const TICKS_PER_STEP = 10;

export interface GameWithBot extends LoadedGame {
  readonly createBot: BotFactory;
}

export async function loadGameWithBot(game: GameEntry): Promise<GameWithBot> {
  const [loaded, bot] = await Promise.all([loadGame(game), game.loadBot()]);
  return { ...loaded, createBot: bot.default };
}

export interface BotRunPlan {
  readonly setup: RunSetup;
  readonly skill: SkillId;
  /** The tick at which a run that has not ended is stopped. */
  readonly limit: number;
  /** Called after every tick, to take notes. Returning true stops the run. */
  readonly afterTick?: (scene: GameScene) => boolean | void;
}

export interface BotRun {
  readonly setup: RunSetup;
  readonly skill: SkillId;
  readonly score: number;
  readonly ticks: number;
  /** Absent if the run was stopped before its end. */
  readonly ending: RunResult | undefined;
}

/** Plays the real scene, unseen, and pauses every few ticks. */
export function* playRun(
  { runtime, engine, playable, createBot }: GameWithBot,
  { setup, skill, limit, afterTick }: BotRunPlan,
): Work<BotRun> {
  const pilot = runtime.botPilot(createBot, SKILLS[skill]);
  const simulation = new runtime.Simulation(engine.phaser, playable, setup, pilot);
  const { scene } = simulation;
  try {
    // Steps are counted as well as ticks, in case the bot never makes its first move.
    for (let steps = 1; !scene.result && scene.tick < limit && steps <= 2 * limit; steps++) {
      simulation.step();
      if (afterTick?.(scene)) break;
      if (steps % TICKS_PER_STEP === 0) yield;
    }
    return { setup, skill, score: scene.score, ticks: scene.tick, ending: scene.result };
  } finally {
    simulation.destroy();
  }
}
