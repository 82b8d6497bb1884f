import type { Day } from '#lib/days.ts';

export const dailySeed = (day: Day): string => `daily-${day}`;
