import { avatarUrl } from '../avatar/avatar-url';
import type { User } from '../user';
import { gameIdOf } from './boards';
import { dailyCoins } from './daily';
import { COUNTER, total } from './ledger';
import { levelAtXp, xpAtLevel } from './rewards';
import type { Progress, Unlock } from './schema';
import { highScores } from './scores';
import { compareText, sum } from './tables';

/** The specified per-game record. */
export interface GameStats {
  readonly gameId: string;
  /** The highest ranked score in any mode. */
  readonly highScore: number;
  /** ISO time. */
  readonly lastPlayed: string;
  readonly timesPlayed: number;
  readonly achievements: readonly string[];
}

/** Oldest first. */
function unlocks({ unlocked }: Progress): (Unlock & { key: string })[] {
  return Object.entries(unlocked)
    .map(([key, unlock]) => ({ ...unlock, key }))
    .sort((a, b) => a.at - b.at || compareText(a.key, b.key));
}

export function xpOf(progress: Progress): number {
  const bounties = sum(Object.values(progress.unlocked).map(({ xp }) => xp));
  return xpAtLevel(progress.origin.level) + total(progress, COUNTER.xp) + bounties;
}

function netCoins(progress: Progress): number {
  const bounties = sum(Object.values(progress.unlocked).map(({ coins }) => coins));
  const earned = total(progress, COUNTER.coins) + bounties + dailyCoins(progress);
  const spent = sum(Object.values(progress.purchases)) - progress.debtForgiven;
  return progress.origin.coins + earned - spent;
}

export const balanceOf = (progress: Progress): number => Math.max(0, netCoins(progress));

/**
 * A merge can leave more spent than was earned: two devices spent the same coins, or a mock profile
 * spent its own. Cancelling that debt lets the next coins earned show in the balance.
 */
export function withoutDebt(progress: Progress): Progress {
  const debt = -netCoins(progress);
  return debt > 0 ? { ...progress, debtForgiven: progress.debtForgiven + debt } : progress;
}

export function userOf(progress: Progress): User {
  const { origin } = progress;
  const { id, username, achievements, avatar, joinDate, highestScore } = {
    ...origin,
    ...progress.edits.fields,
  };
  const xp = xpOf(progress);
  return {
    id,
    username,
    email: origin.email,
    coins: balanceOf(progress),
    level: xp === xpAtLevel(origin.level) ? origin.level : levelAtXp(xp),
    achievements: [...new Set([...achievements, ...unlocks(progress).map(({ name }) => name)])],
    avatar: avatar || avatarUrl(username),
    joinDate,
    gamesPlayed: origin.gamesPlayed + total(progress, COUNTER.gamesPlayed),
    highestScore: Math.max(highestScore, ...highScores(progress).values()),
  };
}

/** One record for each game played, the most recent first. */
export function allGameStats(progress: Progress): GameStats[] {
  const scores = highScores(progress);
  const unlocked = unlocks(progress);
  return Object.entries(progress.lastPlayed)
    .sort(([, a], [, b]) => b - a)
    .map(([gameId, at]) => ({
      gameId,
      highScore: scores.get(gameId) ?? 0,
      lastPlayed: new Date(at).toISOString(),
      timesPlayed: total(progress, COUNTER.plays(gameId)),
      achievements: unlocked.filter(({ key }) => gameIdOf(key) === gameId).map(({ name }) => name),
    }));
}

export function gameStatsOf(progress: Progress, gameId: string): GameStats | undefined {
  return allGameStats(progress).find((stats) => stats.gameId === gameId);
}
