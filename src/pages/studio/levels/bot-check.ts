import type { SkillId } from '#kit/contract/bot.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { SHORT_OF_GOAL } from '#kit/levels/judge.ts';
import type { GameScene } from '#kit/run/game-scene.ts';
import type { Point } from '#kit/run/maths.ts';
import { MINUTE, playRun, SKILL_IDS, type BotRun, type GameWithBot } from '#game/bots/bot-runs.ts';
import type { Work } from '#game/bots/time-slices.ts';
import { countStars, STARS, starsOf } from '#runs/ranking/stars.ts';
import type { StageProgress } from '../balance/runner';
import { figureOf, trialOf, type Figure, type Trial } from '../playtest/figure';

export const TRIES = 20;
export const TRY_MINUTES = 5;

export interface SkillReport {
  readonly skill: SkillId;
  readonly cleared: Figure;
  /** The median of the tries that were not lost. */
  readonly time: Figure;
  /** The median of the lives lost in a try. */
  readonly lost: Figure;
  /** The clear of middling length. */
  readonly typical: BotRun | undefined;
  /** The tries that were stopped at the time limit. */
  readonly stopped: number;
  /** The tries that won the game without reaching the goal. */
  readonly short: number;
  /** Whether any try earned all three stars. */
  readonly hasEveryStar: boolean;
  /** Where lives were lost, from the corner of the field. */
  readonly losses: readonly Point[];
}

/** Each bot tries the one level of `setup` on the same seeds. */
export function* checkWithBots(
  game: GameWithBot,
  setup: RunSetup,
): Work<SkillReport[], StageProgress> {
  const reports: SkillReport[] = [];
  for (const skill of SKILL_IDS) {
    const runs: BotRun[] = [];
    const losses: Point[] = [];
    const lives: Trial[] = [];
    for (let seed = 1; seed <= TRIES; seed++) {
      yield { stage: 'Playing', share: (reports.length + seed / TRIES) / SKILL_IDS.length };
      let played: GameScene | undefined;
      const run = yield* playRun(game, {
        setup: { ...setup, seed: `level-${seed}` },
        skill,
        limit: TRY_MINUTES * MINUTE,
        afterTick: (scene) => void (played = scene),
      });
      const lostAt = played?.levelProgress?.results().flatMap((level) => level.lostAt) ?? [];
      const corner = played?.field ?? { x: 0, y: 0 };
      losses.push(...lostAt.map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y })));
      const amount = played?.levelJudge?.result().livesLost ?? lostAt.length;
      lives.push({ ...trialOf('score', run), amount });
      runs.push(run);
    }
    const clears = runs.filter(({ ending }) => ending?.outcome === 'win');
    const stopped = runs.filter(({ ending }) => !ending);
    reports.push({
      skill,
      cleared: figureOf(
        'wins',
        runs.map((run) => trialOf('wins', run)),
      ),
      time: figureOf(
        'time',
        [...clears, ...stopped].map((run) => trialOf('time', run)),
      ),
      lost: figureOf('score', lives),
      typical: clears.sort((one, other) => one.ticks - other.ticks)[clears.length >> 1],
      stopped: stopped.length,
      short: runs.filter(({ ending }) => ending?.reason === SHORT_OF_GOAL).length,
      hasEveryStar: runs.some(({ ending }) =>
        ending?.levels?.some((level) => countStars(starsOf(level)) === STARS.length),
      ),
      losses,
    });
  }
  return reports;
}
