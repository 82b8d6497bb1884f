import type { SkillId } from '#kit/contract/bot.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import type { GameScene } from '#kit/run/game-scene.ts';
import type { Point } from '#kit/run/maths.ts';
import {
  MINUTE,
  playRun,
  SKILL_IDS,
  type BotRun,
  type Count,
  type GameWithBot,
} from '#game/bots/bot-runs.ts';
import type { Work } from '#game/bots/time-slices.ts';

export const TRIES = 20;
export const TRY_MINUTES = 5;

export interface SkillReport {
  readonly skill: SkillId;
  /** The tries that cleared the level, fastest first. */
  readonly clears: readonly BotRun[];
  /** The tries that were stopped at the time limit. */
  readonly stopped: number;
  /** Where lives were lost, from the corner of the field. */
  readonly losses: readonly Point[];
}

/** Each bot tries the one level of `setup` on the same seeds. */
export function* checkWithBots(game: GameWithBot, setup: RunSetup): Work<SkillReport[], Count> {
  const reports: SkillReport[] = [];
  for (const skill of SKILL_IDS) {
    const runs: BotRun[] = [];
    const losses: Point[] = [];
    for (let seed = 1; seed <= TRIES; seed++) {
      yield { done: reports.length * TRIES + runs.length, total: SKILL_IDS.length * TRIES };
      let played: GameScene | undefined;
      runs.push(
        yield* playRun(game, {
          setup: { ...setup, seed: `level-${seed}` },
          skill,
          limit: TRY_MINUTES * MINUTE,
          afterTick: (scene) => void (played = scene),
        }),
      );
      if (!played?.levelProgress) continue;
      const { field, levelProgress } = played;
      for (const { x, y } of levelProgress.results().flatMap(({ lostAt }) => lostAt)) {
        losses.push({ x: x - field.x, y: y - field.y });
      }
    }
    const clears = runs.filter(({ ending }) => ending?.outcome === 'win');
    const stopped = runs.filter(({ ending }) => !ending).length;
    reports.push({
      skill,
      clears: clears.sort((one, other) => one.ticks - other.ticks),
      stopped,
      losses,
    });
  }
  return reports;
}
