import type { Direction } from '../kit/contract/controls';
import { clamp, OPPOSITE, type Point } from '../kit/run/maths';
import { gap, neighbour, type Maze, type Paths } from './maze';
import { cheapest, type Role } from './targeting';
import { Walker } from './walker';

/** Where each waits, in cells from the middle of the den. The chasing ghost starts outside. */
const DEN_OFFSETS = { ambush: 0, flank: -2, shy: 2 };

export class Ghost extends Walker {
  /** An `eaten` ghost is a harmless puff until it is back in the den. */
  state: 'waiting' | 'leaving' | 'roaming' | 'eaten';
  frightened = false;
  /** It turns round at the next centre. */
  mustReverse = false;

  constructor(
    readonly role: Role,
    maze: Maze,
  ) {
    super(role === 'chase' ? maze.denExit : maze.denPlace(DEN_OFFSETS[role]), 'left');
    this.state = role === 'chase' ? 'roaming' : 'waiting';
  }

  /** `pick` chooses among the ways that do not lead back. */
  move(
    maze: Maze,
    distance: number,
    pick: (ways: readonly Direction[]) => Direction | undefined,
  ): void {
    if (this.state === 'waiting') return;
    const { denPaths, den, denExit } = maze;
    this.walk(distance, () => {
      if (this.state === 'eaten' && denPaths.steps(this.from, den) === 0) this.state = 'leaving';
      if (this.state === 'leaving' && maze.isOpen(this.from)) this.state = 'roaming';
      const back = OPPOSITE[this.heading];
      const reverses = this.mustReverse;
      this.mustReverse = false;
      if (this.state !== 'roaming')
        return this.wayTo(denPaths, this.state === 'leaving' ? denExit : den);
      const exits = maze.exitsOf(this.from);
      const onward = exits.filter((way) => way !== back);
      // A shut tunnel can leave a dead end.
      return onward.length === 0 || (reverses && exits.includes(back)) ? back : pick(onward);
    });
  }

  /** Looks at the whole of this tick's movement, so that no speed lets the two swap places. */
  touches(other: Walker, reach: number): boolean {
    const before = gap(other.previous, this.previous);
    if (Math.abs(before.x) + Math.abs(before.y) > 4) return false;
    const after = gap(other.position, this.position);
    const move = { x: after.x - before.x, y: after.y - before.y };
    const length = move.x * move.x + move.y * move.y;
    const share = length && clamp(-(before.x * move.x + before.y * move.y) / length, 0, 1);
    const nearest = { x: before.x + move.x * share, y: before.y + move.y * share };
    return nearest.x * nearest.x + nearest.y * nearest.y < reach * reach;
  }

  private wayTo(paths: Paths, goal: Point): Direction | undefined {
    return cheapest(paths.exitsOf(this.from), (way) =>
      paths.steps(neighbour(this.from, way), goal),
    );
  }
}
