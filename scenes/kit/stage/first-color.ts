const PLAIN_COLOR = '#3a2a5c';

const isColor = (value: unknown): value is string => /^#[\da-f]{6}$/i.test(String(value));

/** The first of a tuning's colours, which is usually the background's. */
export function firstColor(tuning: object): string {
  return Object.values(tuning).find(isColor) ?? PLAIN_COLOR;
}
