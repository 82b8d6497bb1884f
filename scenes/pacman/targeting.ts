import type { Direction } from '../kit/contract/controls';
import { STEPS, type Point } from '../kit/run/maths';
import { COLUMNS, ROWS } from './layout';
import type { PacmanTuning } from './tuning';

export const ROLES = ['chase', 'ambush', 'flank', 'shy'] as const;
export type Role = (typeof ROLES)[number];

/** Out of reach, so that a ghost aiming at its corner circles the wall nearest to it. */
export const CORNERS: Readonly<Record<Role, Point>> = {
  chase: { x: COLUMNS - 1, y: 0 },
  ambush: { x: 0, y: 0 },
  flank: { x: COLUMNS - 1, y: ROWS },
  shy: { x: 0, y: ROWS },
};

/** The cells that a ghost's aim depends on. */
export interface ChaseInput {
  readonly self: Point;
  readonly mouse: Point;
  readonly mouseHeading: Direction;
  /** Where the chasing ghost is. */
  readonly chaser: Point;
}

function squaredDistance(one: Point, other: Point): number {
  return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
}

/** The cell that a ghost aims at during a chase. It may be a wall, or outside the maze. */
export function chaseTarget(role: Role, input: ChaseInput, tuning: PacmanTuning): Point {
  const { self, mouse, mouseHeading, chaser } = input;
  const inFront = (cells: number): Point => {
    const slip = tuning.upwardSlip && mouseHeading === 'up' ? cells : 0;
    const { x, y } = STEPS[mouseHeading];
    return { x: mouse.x + x * cells - slip, y: mouse.y + y * cells };
  };
  if (role === 'ambush') return inFront(tuning.ambushLead);
  if (role === 'flank') {
    const pivot = inFront(tuning.flankLead);
    return { x: 2 * pivot.x - chaser.x, y: 2 * pivot.y - chaser.y };
  }
  const isNear = squaredDistance(self, mouse) <= tuning.shyRadius * tuning.shyRadius;
  return role === 'shy' && isNear ? CORNERS.shy : mouse;
}

/** The first of the ways that costs least. */
export function cheapest(
  ways: readonly Direction[],
  cost: (way: Direction) => number,
): Direction | undefined {
  return ways.length > 1
    ? ways.reduce((best, way) => (cost(way) < cost(best) ? way : best))
    : ways[0];
}

/** The way whose next cell is nearest to the target in a straight line. */
export function wayToward(
  target: Point,
  from: Point,
  ways: readonly Direction[],
): Direction | undefined {
  return cheapest(ways, (way) =>
    squaredDistance({ x: from.x + STEPS[way].x, y: from.y + STEPS[way].y }, target),
  );
}
