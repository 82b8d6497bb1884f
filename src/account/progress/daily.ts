import { daysBetween, isDay, type Day } from '#lib/days.ts';
import { merge } from './merge';
import type { Progress } from './schema';
import { sum } from './tables';
import { REWARDS } from './rewards';

export interface DailyStatus {
  readonly doneToday: boolean;
  /** Days in a row up to today, or up to yesterday while today is still open. */
  readonly streak: number;
  readonly longestStreak: number;
  readonly daysDone: number;
}

/** A date after today is left out until it comes. */
export function dailyStatus({ daily }: Progress, today: Day): DailyStatus {
  const status = { doneToday: false, streak: 0, longestStreak: 0, daysDone: 0 };
  // Days are numbered from today, since years of dates as text would take too long at a finish.
  let [previous, streak] = [-Infinity, 0];
  for (const month of Object.keys(daily).sort()) {
    const start = daysBetween(today, `${month}-01`) - 1;
    for (const date of daily[month]?.days ?? []) {
      const day = start + date;
      if (day > 0) break;
      streak = day === previous + 1 ? streak + 1 : 1;
      previous = day;
      status.longestStreak = Math.max(status.longestStreak, streak);
      status.daysDone++;
    }
  }
  return { ...status, doneToday: previous === 0, streak: previous >= -1 ? streak : 0 };
}

/** The pay is derived from the set of days, so a day that arrives twice still pays once. */
export function dailyCoins({ daily }: Progress): number {
  return sum(Object.values(daily).map(({ days, coinsEach }) => days.length * coinsEach));
}

export function withDailyDone(progress: Progress, day: Day): Progress {
  if (!isDay(day)) return progress;
  const month = { days: [Number(day.slice(8))], coinsEach: REWARDS.dailyCoins };
  return merge(progress, { daily: { [day.slice(0, 7)]: month } });
}

export function medalOn({ medals, medalsByMonth }: Progress, day: Day): number | undefined {
  return (
    Math.max(medals[day] ?? 0, medalsByMonth[day.slice(0, 7)]?.[day.slice(8)] ?? 0) || undefined
  );
}
