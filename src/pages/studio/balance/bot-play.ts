import type { RunSetup } from '#kit/contract/run.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { MINUTE, playRun, type GameWithBot } from '#game/bots/bot-runs.ts';
import type { Aim, Measure } from './aim';
import type { Play } from './runner';

/** When a run that has not ended is stopped, unless the aim is a longer time. */
export const LIMIT_MINUTES: Readonly<Record<Measure, number>> = { time: 3, score: 10, wins: 10 };

/** Has a bot play the real scene, with each run's values and seed in place of the setup's. */
export function botPlay(
  game: GameWithBot,
  setup: RunSetup,
  { skill, measure, target = 0 }: Omit<Aim, 'target'> & Partial<Aim>,
): Play {
  const aimTicks = measure === 'time' ? target * TICKS_PER_SECOND : 0;
  const limit = Math.max(LIMIT_MINUTES[measure] * MINUTE, Math.ceil(1.5 * aimTicks));
  const amountOf = (ticks: number, score: number, isWon: boolean): number => {
    if (measure === 'wins') return isWon ? 100 : 0;
    return measure === 'time' ? ticks / TICKS_PER_SECOND : score;
  };

  return function* (tuning, seed, ceiling) {
    const { ticks, score, ending } = yield* playRun(game, {
      setup: { ...setup, tuning, seed },
      skill,
      limit,
      afterTick: (scene) => amountOf(scene.tick, scene.score, false) >= ceiling,
    });
    const amount = amountOf(ticks, score, ending?.outcome === 'win');
    return { amount, score, ticks, isStopped: !ending };
  };
}
