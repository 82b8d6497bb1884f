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

export function addDays(day: Day, count: number): Day {
  return utcDay(Date.parse(day) + count * 86_400_000);
}

export type Period = 'all-time' | 'this-month' | 'this-week' | 'today';

/** The first day of the period that holds `today`. Weeks begin on Monday. */
export function periodStart(period: Period, today: Day): Day {
  if (period === 'today') return today;
  if (period === 'this-week') return addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
  return period === 'this-month' ? `${today.slice(0, 7)}-01` : '';
}

/** Such as "Jan 15, 2024". Text that is not a date is shown as it is. */
export function formatDay(day: Day): string {
  if (!isDay(day)) return day;
  return new Date(day).toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' });
}

export const formatMoment = (time: number | string): string =>
  formatDay(localDay(new Date(time).getTime()));
