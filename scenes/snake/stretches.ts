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

/** Joins discs into straight stretches of one girth, to be drawn as a bar between two discs. */
export function stretchesOf(discs: readonly Disc[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const disc of discs) {
    const last = stretches.at(-1);
    const goesOn =
      last &&
      isSame(last.from.scale, disc.scale) &&
      (isSame(last.from.x, disc.x) || isSame(last.from.y, disc.y)) &&
      !last.to.isAtOpenEdge &&
      !disc.isAtOpenEdge;
    if (goesOn) last.to = disc;
    else stretches.push({ from: disc, to: disc });
  }
  return stretches;
}
