import type { Direction } from '../kit/contract/controls';
import { cellsWith } from '../kit/levels/grid';
import type { Level } from '../kit/levels/spec';
import { STEPS, type Point } from '../kit/run/maths';
import { COLUMNS, ROWS } from './layout';

/** The order in which a ghost prefers equally good ways. */
export const PREFERENCE: readonly Direction[] = ['up', 'left', 'down', 'right'];

/** The tiles that the mouse can always walk on. `levels.ts` names each mark. */
export const CORRIDOR = ' .oSF';

export const CELLS: readonly Point[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  x: index % COLUMNS,
  y: Math.floor(index / COLUMNS),
}));

export function indexOf({ x, y }: Point): number {
  return y * COLUMNS + x;
}

export function tileAt({ rows }: Level, { x, y }: Point): string {
  return rows[y]?.[x] ?? '#';
}

/** The left and right edges meet. */
export function neighbour({ x, y }: Point, direction: Direction): Point {
  return { x: (x + STEPS[direction].x + COLUMNS) % COLUMNS, y: y + STEPS[direction].y };
}

/** The cells next to one that hold any of these marks. */
export function neighboursWith(level: Level, cell: Point, marks: string): Point[] {
  return PREFERENCE.map((way) => neighbour(cell, way)).filter((next) =>
    marks.includes(tileAt(level, next)),
  );
}

/** The way from one point to another, through the tunnel if that is shorter. */
export function gap(from: Point, to: Point): Point {
  const across = to.x - from.x;
  return { x: across - Math.round(across / COLUMNS) * COLUMNS, y: to.y - from.y };
}

/** The ways between the cells that someone may walk on. */
export class Paths {
  /** For each cell's index, those of the cells that it leads to. */
  readonly links: readonly (readonly number[])[];
  private readonly exits: readonly (readonly Direction[])[];
  private readonly distances = new Map<number, Uint16Array>();

  constructor(
    readonly level: Level,
    private readonly walkable: string,
  ) {
    this.exits = CELLS.map((cell) =>
      this.isOpen(cell) ? PREFERENCE.filter((way) => this.isOpen(neighbour(cell, way))) : [],
    );
    this.links = CELLS.map((cell) =>
      this.exitsOf(cell).map((way) => indexOf(neighbour(cell, way))),
    );
  }

  isOpen(cell: Point): boolean {
    return this.walkable.includes(tileAt(this.level, cell));
  }

  exitsOf(cell: Point): readonly Direction[] {
    return this.exits[indexOf(cell)] ?? [];
  }

  /** The fewest steps between two cells, or the number of cells if there is no way. */
  steps(from: Point, to: Point): number {
    const table = this.distances.get(indexOf(to)) ?? this.measure(indexOf(to));
    return table[indexOf(from)] ?? CELLS.length;
  }

  private measure(goal: number): Uint16Array {
    const table = new Uint16Array(CELLS.length).fill(CELLS.length);
    table[goal] = 0;
    const queue = [goal];
    for (const index of queue) {
      for (const next of this.links[index] ?? []) {
        if (table[next] !== CELLS.length) continue;
        table[next] = (table[index] ?? 0) + 1;
        queue.push(next);
      }
    }
    this.distances.set(goal, table);
    return table;
  }
}

/** A level that has passed the checks: the mouse's paths, and where everything starts. */
export class Maze extends Paths {
  readonly start = cellsWith(this.level, 'S')[0] as Point;
  readonly fruit: Point | undefined = cellsWith(this.level, 'F')[0];
  /** The indices of the cells that start with a dot or a lantern. */
  readonly dots = cellsWith(this.level, '.o').map(indexOf);
  private readonly door = cellsWith(this.level, '-')[0] as Point;
  /** The cells just inside and just outside the door. */
  readonly den = neighboursWith(this.level, this.door, '=')[0] as Point;
  readonly denExit = neighboursWith(this.level, this.door, CORRIDOR)[0] as Point;
  /** For ghosts on their way into or out of the den. */
  readonly denPaths = new Paths(this.level, `${CORRIDOR}t-=`);

  constructor(level: Level, tunnel: boolean) {
    super(level, tunnel ? `${CORRIDOR}t` : CORRIDOR);
  }

  /** The cell of the den that is nearest to this many cells right of the one inside the door. */
  denPlace(offset: number): Point {
    const away = ({ x, y }: Point): number =>
      Math.abs(x - this.den.x - offset) + Math.abs(y - this.den.y);
    return cellsWith(this.level, '=').reduce((best, cell) =>
      away(cell) < away(best) ? cell : best,
    );
  }
}
