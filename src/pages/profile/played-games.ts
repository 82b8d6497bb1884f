import type { GameEntry } from '#kit/contract/entry.ts';
import { allGameStats, type GameStats } from '#account/progress/derive.ts';
import type { Progress } from '#account/progress/schema.ts';
import { findGame } from '#lib/games.ts';

export interface PlayedGame {
  readonly game: GameEntry;
  readonly stats: GameStats;
}

/** The most recent first. Stats of a game that this site does not have are kept, but not shown. */
export function playedGames(progress: Progress): PlayedGame[] {
  return allGameStats(progress).flatMap((stats) => {
    const game = findGame(stats.gameId);
    return game ? [{ game, stats }] : [];
  });
}
