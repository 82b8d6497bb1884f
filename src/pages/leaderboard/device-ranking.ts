import type { GameEntry } from '#kit/contract/entry.ts';
import { modesOf } from '#kit/contract/modes.ts';
import type { DayRange } from '#lib/days.ts';
import { counted } from '#lib/format-number.ts';
import { formatTime } from '#runs/ranking/format-result.ts';
import { formatTieBreak } from '#runs/ranking/format-result.ts';
import { boardOf, boardsAmong, type Board } from '#account/progress/boards.ts';
import { userOf } from '#account/progress/derive.ts';
import type { Progress } from '#account/progress/schema.ts';
import { bestOn, compareScores, highScores, totalScore } from '#account/progress/scores.ts';
import { compareText } from '#account/progress/tables.ts';
import { variantBoardsAmong } from '#account/progress/variant-boards.ts';
import type { User } from '#account/user.ts';

export interface Standing {
  readonly user: User;
  readonly score: number;
  /** The tie-break of the run, or how many games make up the total. */
  readonly detail?: string;
  /** Shown in place of the score, for a timed run. */
  readonly time?: string;
}

/** Each mode with its default options, and every other option set or variant that someone has a score on. */
export function boardsOnOffer(game: GameEntry, accounts: readonly Progress[]): Board[] {
  const keys = [
    ...modesOf(game).map((mode) => boardOf(game, mode).key),
    ...accounts.flatMap(({ bests, variantBests }) => Object.keys({ ...bests, ...variantBests })),
  ];
  return [...boardsAmong(game, keys), ...variantBoardsAmong(game, keys)];
}

/** Each account's best run on the board within those days. */
export function rankBoard(accounts: readonly Progress[], board: Board, days: DayRange): Standing[] {
  return accounts
    .flatMap((progress) => {
      const best = bestOn(progress, board.key, days);
      return best ? [{ user: userOf(progress), best }] : [];
    })
    .sort((a, b) => compareScores(a.best, b.best))
    .map(({ user, best }) => ({
      user,
      score: best.score,
      ...(best.timed
        ? { time: formatTime(best.tieBreak) }
        : { detail: formatTieBreak(board, best) }),
    }));
}

/** Each account's sum of its best score in each game within those days. */
export function rankOverall(accounts: readonly Progress[], days: DayRange): Standing[] {
  return accounts
    .flatMap((progress) => {
      const games = highScores(progress, days).size;
      const score = totalScore(progress, days);
      return games > 0 ? [{ user: userOf(progress), score, detail: counted(games, 'game') }] : [];
    })
    .sort((a, b) => b.score - a.score || compareText(a.user.email, b.user.email));
}
