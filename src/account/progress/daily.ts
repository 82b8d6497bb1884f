import { addDays, isDay, type Day } from '#lib/days.ts';
import { merge } from './merge';
import type { Progress } from './schema';
import { compareText, sum } from './tables';
import { REWARDS } from './tuning';

export interface DailyStatus {
  readonly doneToday: boolean;
  /** Days in a row up to today, or up to yesterday while today is still open. */
  readonly streak: number;
  readonly longestStreak: number;
  readonly daysDone: number;
}

function daysDone({ daily }: Progress): Day[] {
  return Object.entries(daily)
    .flatMap(([month, { days }]) => days.map((day) => `${month}-${String(day).padStart(2, '0')}`))
    .filter(isDay)
    .sort(compareText);
}

/** A date after today is left out until it comes. */
export function dailyStatus(progress: Progress, today: Day): DailyStatus {
  const streaks = new Map<Day, number>();
  let longestStreak = 0;
  for (const day of daysDone(progress).filter((done) => done <= today)) {
    const streak = (streaks.get(addDays(day, -1)) ?? 0) + 1;
    streaks.set(day, streak);
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    doneToday: streaks.has(today),
    streak: streaks.get(today) ?? streaks.get(addDays(today, -1)) ?? 0,
    longestStreak,
    daysDone: streaks.size,
  };
}

/** The pay is derived from the set of days, so a day that arrives twice still pays once. */
export function dailyCoins({ daily }: Progress): number {
  return sum(Object.values(daily).map(({ days, coinsEach }) => days.length * coinsEach));
}

export function withDailyDone(progress: Progress, day: Day, now: number): Progress {
  if (!isDay(day)) return progress;
  const month = { days: [Number(day.slice(8))], coinsEach: REWARDS.dailyCoins };
  return merge(progress, { daily: { [day.slice(0, 7)]: month } }, now);
}
