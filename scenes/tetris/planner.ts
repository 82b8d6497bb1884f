import { FACINGS, shapeOf, boxSizeOf, type Facing, type Kind } from './pieces';
import { EMPTY, type Well } from './well';

export interface Plan {
  readonly facing: Facing;
  readonly x: number;
  readonly cost: number;
}

/** The stack as the bot sees it: an outline, and how many cells each row lacks. */
export interface StackShape {
  readonly heights: readonly number[];
  readonly gaps: readonly number[];
  /** The stack is low and has no holes, so the last column can wait for a quad. */
  readonly isSafe: boolean;
}

const SAFE_HEIGHT = 9;

export function measureStack({ rows, columns }: Well): StackShape {
  const heights = Array.from(
    { length: columns },
    (_, x) => rows.findLastIndex((row) => row[x] !== EMPTY) + 1,
  );
  const gaps = rows.map((row) => row.split(EMPTY).length - 1);
  const tiles = gaps.reduce((sum, gap) => sum + columns - gap, 0);
  const isSolid = tiles === heights.reduce((sum, height) => sum + height);
  return { heights, gaps, isSafe: isSolid && rows.length <= SAFE_HEIGHT };
}

function bumpiness(tops: readonly number[], columns: number): number {
  let cost = 0;
  for (let x = 0; x < columns; x++) {
    const here = tops[x] ?? 0;
    const left = x > 0 ? (tops[x - 1] ?? 0) : Infinity;
    const right = x < columns - 1 ? (tops[x + 1] ?? 0) : Infinity;
    const pit = Math.min(left, right) - here;
    if (x > 0) cost += Math.abs(here - left);
    if (pit > 1) cost += pit;
  }
  return cost;
}

function costOf(
  stack: StackShape,
  kind: Kind,
  facing: Facing,
  left: number,
  saving: boolean,
): number {
  const { heights, gaps } = stack;
  const shape = shapeOf(kind, facing);
  let bottom = -Infinity;
  for (const { x, y } of shape) bottom = Math.max(bottom, (heights[left + x] ?? Infinity) - y);
  if (bottom === Infinity) return Infinity;

  const tops = heights.slice();
  let holes = -shape.length;
  let altitude = 0;
  for (const { x, y } of shape) {
    const rise = Math.max(0, bottom + y + 1 - (tops[left + x] ?? 0));
    tops[left + x] = (tops[left + x] ?? 0) + rise;
    holes += rise;
    altitude += (bottom + y) / shape.length;
  }
  let lines = 0;
  for (let row = 0; row < boxSizeOf(kind); row++) {
    let added = 0;
    for (const { y } of shape) added += Number(y === row);
    if (added === gaps[bottom + row]) lines++;
  }
  const cost = holes * 9 + altitude * 1.5 + bumpiness(tops, tops.length - Number(saving));
  if (!saving) return cost - lines * 4;
  return cost + (lines === 4 ? -50 : tops.at(-1) === heights.at(-1) ? 0 : 8);
}

/** The best straight drop. A `savesForQuads` player saves up for quads while it is safe. */
export function bestPlan(stack: StackShape, kind: Kind, savesForQuads: boolean): Plan {
  let best: Plan = { facing: 0, x: 0, cost: Infinity };
  for (const facing of FACINGS) {
    for (let x = -2; x < stack.heights.length; x++) {
      const cost = costOf(stack, kind, facing, x, savesForQuads && stack.isSafe);
      if (cost < best.cost) best = { facing, x, cost };
    }
  }
  return best;
}
