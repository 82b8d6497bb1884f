import type { Point } from '../kit/run/maths';
import { jellyName, type Face, type MergeSprite } from './art';
import { numerals } from './numerals';
import { valueOfRank } from './rules';

/** One sprite of a tile, placed from the tile's middle. */
export interface Part extends Point {
  readonly name: MergeSprite;
  readonly scale: number;
}

/** Where the number goes on a variant's own picture, which has no face. */
export const LABEL_Y = 36;

export function tileParts(rank: number, face: Face, crowned: boolean, isOwn = false): Part[] {
  const digits = numerals(valueOfRank(rank));
  const parts: Part[] = [{ name: jellyName(rank), x: 0, y: 0, scale: 1 }];
  if (isOwn) {
    const shrink = digits.length > 2 ? 0.68 : 0.58;
    for (const { name, x, scale } of digits)
      parts.push({ name, x: x * shrink, y: LABEL_Y, scale: scale * shrink });
  } else {
    parts.push(...digits.map((digit) => ({ ...digit, y: -9 })), {
      name: face,
      x: 0,
      y: 28,
      scale: 0.95,
    });
  }
  return crowned ? [...parts, { name: 'crown', x: 0, y: -48, scale: 0.9 }] : parts;
}
