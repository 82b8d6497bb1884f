import type { ModeId } from '#kit/contract/entry.ts';
import type { Outcome, Recording, RunResult } from '#kit/contract/run.ts';
import { isAxis } from '#kit/input/tick-input.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import REWARDS from '../rewards.json';

// docs/players.md says what each of its numbers means.
export { REWARDS };

export interface Pay {
  readonly coins: number;
  readonly xp: number;
}

/** What scoring looks like in one mode of one game. */
interface Rating {
  /** The points that earn one minute's pay. */
  readonly pointsPerMinute: number;
  /** Points that come without trying, and so earn nothing. */
  readonly freePoints: number;
}

const RATINGS: Readonly<Record<string, Partial<Record<ModeId, Rating>>>> = REWARDS.games;

/** The seconds of a run in which the player was at the controls. */
export function activeSeconds({ log, ticks }: Recording): number {
  const longestGap = REWARDS.idleAfterSeconds * TICKS_PER_SECOND;
  let active = 0;
  const held = new Set<string>();
  log.input.forEach(([tick, name, value], index) => {
    // A mouse that rests over the field holds its axes, with nobody's hand on it.
    if (value === 1 && !isAxis(name)) held.add(name);
    else held.delete(name);
    const next = log.input[index + 1]?.[0] ?? ticks;
    active += Math.max(0, held.size > 0 ? next - tick : Math.min(next - tick, longestGap));
  });
  return active / TICKS_PER_SECOND;
}

/**
 * Pays for the lesser of the time played and the time that the score stands for. So no game pays
 * faster than another, and neither time without points nor points without input pay at all.
 */
export function payFor(recording: Recording, score: number, timed?: boolean): Pay {
  const { gameId, mode } = recording.setup;
  // A mode's rating is for points, which say nothing of a run against the clock.
  const rating = timed ? undefined : RATINGS[gameId]?.[mode];
  const played = activeSeconds(recording) / 60;
  const earned = rating
    ? (score - rating.freePoints) / rating.pointsPerMinute
    : Math.sign(score) * played * REWARDS.unratedShare;
  const minutes = Math.max(0, Math.min(played, earned, REWARDS.longestPaidMinutes));
  return {
    coins: Math.round(minutes * REWARDS.perMinute.coins),
    xp: Math.round(minutes * REWARDS.perMinute.xp),
  };
}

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

const HIGHEST_LEVEL = 1_000_000;

/** The experience at which a level begins. */
export function xpAtLevel(level: number): number {
  const { firstXp, stepXp } = REWARDS.levels;
  const climbed = Math.max(0, Math.min(level, HIGHEST_LEVEL + 1) - 1);
  return climbed * firstXp + (stepXp * climbed * (climbed - 1)) / 2;
}

export function levelAtXp(xp: number): number {
  let [low, high] = [1, HIGHEST_LEVEL];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (xpAtLevel(middle) <= xp) low = middle;
    else high = middle - 1;
  }
  return low;
}
