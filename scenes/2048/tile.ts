import type { Point } from '../kit/run/maths';
import { jellyName, type Face, type MergeSprite } from './art';
import { numerals } from './numerals';
import { valueOfRank } from './rules';

/** One sprite of a tile, placed from the tile's middle. */
export interface Part extends Point {
  readonly name: MergeSprite;
  readonly scale: number;
}

export function tileParts(rank: number, face: Face, crowned: boolean): Part[] {
  const parts: Part[] = [
    { name: jellyName(rank), x: 0, y: 0, scale: 1 },
    ...numerals(valueOfRank(rank)).map((numeral) => ({ ...numeral, y: -9 })),
    { name: face, x: 0, y: 28, scale: 0.95 },
  ];
  return crowned ? [...parts, { name: 'crown', x: 0, y: -48, scale: 0.9 }] : parts;
}
