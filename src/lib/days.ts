/** A calendar date, yyyy-mm-dd. Such strings sort by time. */
export type Day = string;

/** The player's own calendar date at that moment. */
export function localDay(time: number): Day {
  const date = new Date(time);
  return utcDay(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

// Dates are counted in UTC, where every day has 24 hours.
const utcDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && utcDay(time) === text;
}

const DAY_MS = 86_400_000;

export const daysBetween = (from: Day, to: Day): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

export function addDays(day: Day, count: number): Day {
  return utcDay(Date.parse(day) + count * DAY_MS);
}

export type Period = 'all-time' | 'this-month' | 'this-week' | 'today';

/** Both ends are included. */
export interface DayRange {
  readonly from: Day;
  readonly to: Day;
}

/** The days of a period so far. Weeks begin on Monday. */
export function periodDays(period: Period, today: Day): DayRange {
  const starts = {
    'all-time': '0000-01-01',
    today,
    'this-week': addDays(today, -((new Date(today).getUTCDay() + 6) % 7)),
    'this-month': `${today.slice(0, 7)}-01`,
  };
  return { from: starts[period], to: today };
}

/** Such as "Jan 15, 2024". Text that is not a date is shown as it is. */
export function formatDay(day: Day): string {
  if (!isDay(day)) return day;
  return new Date(day).toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' });
}

export const formatMoment = (time: number | string): string =>
  formatDay(localDay(new Date(time).getTime()));
