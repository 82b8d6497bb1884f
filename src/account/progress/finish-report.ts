import type { GameEntry } from '../../../scenes/kit/contract/entry';
import type { FinishedRun } from '../../runs/finished-run';
import { boardOf, challengeKey } from './boards';
import { dailyCoins, dailyStatus } from './daily';
import { balanceOf, userOf, xpOf } from './derive';
import { hasEntry } from './ledger';
import type { Progress, Score } from './schema';
import { bestOn } from './scores';

/** What one finish changed, for the finish dialog. */
export interface FinishReport {
  /** The run had been recorded before, in this tab or another. */
  readonly repeat: boolean;
  readonly boardKey: string;
  /** The run now holds the best of its board or, if seeded, of its challenge. */
  readonly newBest: boolean;
  readonly previousBest?: Score;
  /** With the pay for unlocks and for the daily challenge. */
  readonly coins: number;
  readonly xp: number;
  readonly newLevel?: number;
  readonly unlockedKeys: readonly string[];
  /** Present when this was the first finish of that date's daily challenge. */
  readonly daily?: { readonly coins: number; readonly streak: number };
}

export function reportFinish(
  before: Progress,
  after: Progress,
  run: FinishedRun,
  game: GameEntry,
): FinishReport {
  const { mode, options, seed } = run.recording.setup;
  const board = boardOf(game, mode, options);
  const best = (progress: Progress): Score | undefined =>
    run.kind === 'seeded'
      ? progress.challenges[challengeKey(board, seed)]
      : bestOn(progress, board.key);
  const repeat = hasEntry(before, run.id);
  const { level } = userOf(after);
  const daily =
    run.daily && dailyCoins(after) > dailyCoins(before)
      ? {
          coins: dailyCoins(after) - dailyCoins(before),
          streak: dailyStatus(after, run.daily).streak,
        }
      : undefined;
  return {
    repeat,
    boardKey: board.key,
    newBest: !repeat && best(after)?.runId === run.id,
    previousBest: best(before),
    coins: balanceOf(after) - balanceOf(before),
    xp: xpOf(after) - xpOf(before),
    newLevel: level > userOf(before).level ? level : undefined,
    unlockedKeys: Object.keys(after.unlocked).filter((key) => !before.unlocked[key]),
    daily,
  };
}
