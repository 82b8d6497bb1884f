import type { Outcome, Recording, RunResult } from '#kit/contract/run.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { activeSeconds } from './rewards';
import { REWARDS } from './tuning';

const isEarned = (outcome?: Outcome): boolean => outcome === 'win' || outcome === 'draw';

/** A win or a draw is never too short. */
export function isLongEnough(ticks: number, outcome?: Outcome): boolean {
  return isEarned(outcome) || ticks >= REWARDS.dailyAttemptSeconds * TICKS_PER_SECOND;
}

/** What the daily challenge asks for its coins, streak and medals: neither giving up nor idling. */
export function isRealAttempt(run: { recording: Recording; result: RunResult }): boolean {
  const { ticks, outcome } = run.result;
  const played =
    isEarned(outcome) || activeSeconds(run.recording) >= REWARDS.dailyAttemptSeconds / 2;
  return played && isLongEnough(ticks, outcome);
}
