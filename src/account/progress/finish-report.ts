import type { GameEntry } from '#kit/contract/entry.ts';
import type { FinishedRun } from '#runs/record/record.ts';
import { countingOf } from '#runs/record/counting.ts';
import { dailyCoins, dailyStatus } from './daily';
import { balanceOf, userOf, xpOf } from './derive';
import { hasEntry } from './ledger';
import type { Progress, Score } from './schema';
import { bestAt, placeOf } from './score-place';

/** What one finish changed, for the finish dialog. */
export interface FinishReport {
  /** The run had been recorded before, in this tab or another. */
  readonly repeat: boolean;
  readonly boardKey: string;
  /** The run now holds the best of its board, variant or challenge. */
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
  const place = placeOf(game, run.record, run.recording.setup);
  const day = countingOf(run.record).daily;
  const repeat = hasEntry(before, run.record.id);
  const { level } = userOf(after);
  const daily =
    day && dailyCoins(after) > dailyCoins(before)
      ? {
          coins: dailyCoins(after) - dailyCoins(before),
          streak: dailyStatus(after, day).streak,
        }
      : undefined;
  return {
    repeat,
    boardKey: place.key,
    newBest: !repeat && bestAt(after, place)?.runId === run.record.id,
    previousBest: bestAt(before, place),
    coins: balanceOf(after) - balanceOf(before),
    xp: xpOf(after) - xpOf(before),
    newLevel: level > userOf(before).level ? level : undefined,
    unlockedKeys: Object.keys(after.unlocked).filter((key) => !before.unlocked[key]),
    daily,
  };
}
