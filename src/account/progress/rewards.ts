import type { Recording } from '#kit/contract/run.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { REWARDS, type Pay, type RewardTuning } from './tuning';

/** The seconds of a run in which the player was at the controls. */
export function activeSeconds({ log, ticks }: Recording, tuning: RewardTuning = REWARDS): number {
  const longestGap = tuning.idleAfterSeconds * TICKS_PER_SECOND;
  let active = 0;
  log.input.forEach(([tick], index) => {
    const next = log.input[index + 1]?.[0] ?? ticks;
    active += Math.max(0, Math.min(next - tick, longestGap));
  });
  return active / TICKS_PER_SECOND;
}

/**
 * Pays for the lesser of the time played and the time that the score stands for. So no game pays
 * faster than another, and neither time without points nor points without input pay at all.
 */
export function payFor(recording: Recording, score: number, tuning: RewardTuning = REWARDS): Pay {
  const { gameId, mode } = recording.setup;
  const rating = tuning.games[gameId]?.[mode];
  const played = activeSeconds(recording, tuning) / 60;
  const earned = rating
    ? (score - rating.freePoints) / rating.pointsPerMinute
    : Math.sign(score) * played * tuning.unratedShare;
  const minutes = Math.max(0, Math.min(played, earned, tuning.longestPaidMinutes));
  return {
    coins: Math.round(minutes * tuning.perMinute.coins),
    xp: Math.round(minutes * tuning.perMinute.xp),
  };
}
