import type { ModeId } from '#kit/contract/entry.ts';
import values from '../rewards.json';

export interface Pay {
  readonly coins: number;
  readonly xp: number;
}

/** What scoring looks like in one mode of one game. */
export interface Rating {
  /** The points that earn one minute's pay. */
  readonly pointsPerMinute: number;
  /** Points that come without trying, and so earn nothing. */
  readonly freePoints: number;
}

export interface RewardTuning {
  /** The pay for a minute of decent play, which is the same in every game. */
  readonly perMinute: Pay;
  /** Time stops counting this long after the last input. */
  readonly idleAfterSeconds: number;
  readonly longestPaidMinutes: number;
  /** A game or mode missing from `games` pays this share of its active time, if it scored. */
  readonly unratedShare: number;
  readonly games: Readonly<Record<string, Partial<Record<ModeId, Rating>>>>;
  readonly achievement: Pay;
  readonly dailyCoins: number;
  /** A daily run that is lost sooner than this earns no coins, streak or medal. */
  readonly dailyAttemptSeconds: number;
  /** Level 2 takes `firstXp`, and each later level `stepXp` more than the one before. */
  readonly levels: { readonly firstXp: number; readonly stepXp: number };
  readonly avatarPrices: Readonly<Record<string, number>>;
}

export const REWARDS: RewardTuning = values;
