import type { Order } from './tables';

// A device's clock can be wrong in either direction, and nothing says which. So a time after today
// is never erased or rewritten: it only gives way to every time that is not.

const nextMidnight = (now: number): number => new Date(now).setHours(24, 0, 0, 0);

export const isAfterToday = (time: number, now: number): boolean => time >= nextMidnight(now);

/** Those not dated after today or, if there are none, all of them. */
export function preferPast<Dated extends { at: number }>(
  items: readonly Dated[],
  now: number = Date.now(),
): readonly Dated[] {
  const past = items.filter(({ at }) => !isAfterToday(at, now));
  return past.length > 0 ? past : items;
}

/** Orders times with the latest first, then those after today, then 0, which means never. */
export function byRecency(now: number): Order<number> {
  const midnight = nextMidnight(now);
  const rank = (time: number): number => (time === 0 ? 2 : Number(time >= midnight));
  return (a, b) => rank(a) - rank(b) || b - a;
}
