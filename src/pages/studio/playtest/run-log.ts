import type { SkillId } from '#kit/contract/bot.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { MINUTE, playRun, type BotRun, type GameWithBot } from '#game/bots/bot-runs.ts';
import type { Work } from '#game/bots/time-slices.ts';

export const LIMIT_MINUTES = 10;
const MOST_KEPT_RUNS = 20_000;

/** Where a run that has not ended is stopped. */
export interface Stop {
  readonly seconds?: number;
  readonly score?: number;
}

export type PlayRun = (
  skill: SkillId,
  tuning: TuningValues,
  seed: string,
  stop?: Stop,
) => Work<BotRun>;

/** Every job deals these seeds in this order, so one's runs serve the others. */
export const sharedSeed = (index: number): string => `playtest-${index + 1}`;

/** Equal for values that play alike, in whatever order they are. */
export const valuesKey = (tuning: TuningValues): string =>
  Object.entries(tuning).map(String).sort().join();

/** The runs that bots have played. Runs are deterministic, so none need be played twice. */
export class RunLog {
  private readonly byLevels = new Map<string, Map<string, BotRun>>();

  /** Plays the setup's options and levels, with other values and seeds. */
  playerOf(game: GameWithBot, setup: RunSetup): PlayRun {
    const levelsKey = JSON.stringify({ ...setup, tuning: undefined });
    const kept = this.byLevels.get(levelsKey) ?? new Map<string, BotRun>();
    this.byLevels.set(levelsKey, kept);

    return function* (skill, tuning, seed, { seconds, score = Infinity } = {}) {
      const limit = seconds ? Math.ceil(seconds * TICKS_PER_SECOND) : LIMIT_MINUTES * MINUTE;
      const key = `${skill} ${seed} ${valuesKey(tuning)}`;
      const stoppedKey = `${key} ${limit} ${score}`;
      // A run that went past this stop will not do: an answer would depend on what was asked before.
      const whole = kept.get(key);
      if (whole && whole.ticks <= limit && whole.score < score) return whole;
      const run =
        kept.get(stoppedKey) ??
        (yield* playRun(game, {
          setup: { ...setup, tuning, seed },
          skill,
          limit,
          afterTick: (scene) => scene.score >= score,
        }));
      if (kept.size >= MOST_KEPT_RUNS) kept.clear();
      kept.set(run.ending ? key : stoppedKey, run);
      return run;
    };
  }
}
