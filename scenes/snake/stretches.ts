import type { Point } from '../kit/run/maths';

export interface Disc extends Point {
  readonly scale: number;
  /** It shows at both sides of the lawn, so no bar can stand in for it. */
  readonly isAtOpenEdge: boolean;
}

export interface Stretch {
  readonly from: Disc;
  to: Disc;
}

const isSame = (a: number, b: number): boolean => Math.abs(a - b) < 1e-6;

const isInLine = (a: Disc, b: Disc): boolean => isSame(a.x, b.x) || isSame(a.y, b.y);

/**
 * Joins discs into straight stretches of one thickness, to be drawn as a bar between two discs. At a
 * corner, one stretch starts from the disc that ends the last.
 */
export function stretchesOf(discs: readonly Disc[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const disc of discs) {
    const last = stretches.at(-1);
    const joins =
      last && isSame(last.to.scale, disc.scale) && !last.to.isAtOpenEdge && !disc.isAtOpenEdge;
    if (joins && isInLine(last.from, disc)) last.to = disc;
    else stretches.push({ from: joins && isInLine(last.to, disc) ? last.to : disc, to: disc });
  }
  return stretches;
}
