import { sprite, type Sprite } from '../kit/stage/art';

export const INK = '#38142f';

/** Pen strokes on a grid of 30 by 44, since a sprite cannot use the page's font. */
const STROKES = [
  'M15 6c-7 0-9 7-9 16s2 16 9 16 9-7 9-16-2-16-9-16z',
  'M8 13l9-7v32',
  'M6 13c1-9 18-10 18 1 0 8-14 14-18 24h18',
  'M7 10c4-7 16-5 16 3 0 5-4 8-9 8 6 0 10 3 10 8 0 10-14 12-18 5',
  'M20 38V6L5 29h21',
  'M23 6H9L7 21c7-5 17-2 17 7 0 11-14 13-18 6',
  'M21 6C11 6 6 16 6 28c0 13 18 13 18 0 0-10-13-11-18-3',
  'M6 6h18L12 38',
  'M15 21C4 18 5 6 15 6s11 12 0 15C3 24 3 38 15 38s12-14 0-17z',
  'M9 38c10 0 15-10 15-22C24 3 6 3 6 16c0 10 13 11 18 3',
];

export const DIGITS: Readonly<Record<`digit${string}`, Sprite>> = Object.fromEntries(
  STROKES.map((path, digit) => [
    `digit${digit}`,
    sprite(30, 44, `<path d="${path}" fill="none" stroke="${INK}" stroke-width="7"/>`),
  ]),
);

export interface Numeral {
  readonly name: `digit${string}`;
  /** From the middle of the tile. */
  readonly x: number;
  readonly scale: number;
}

/** The digits of a number, shrunk to fit across a tile. */
export function numerals(value: number): Numeral[] {
  const digits = String(value).split('');
  const scale = Math.min(1.05, 2.75 / digits.length + 0.06);
  return digits.map((digit, index) => ({
    name: `digit${digit}`,
    x: (index - (digits.length - 1) / 2) * 28 * scale,
    scale,
  }));
}
