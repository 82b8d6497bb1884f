import type { Direction } from '../kit/contract/controls';
import { STEPS, type Point } from '../kit/run/maths';
import { COLUMNS, PLAN, ROWS } from './layout';

/** The order in which a ghost prefers equally good ways. */
export const PREFERENCE: readonly Direction[] = ['up', 'left', 'down', 'right'];

export const CELLS: readonly Point[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  x: index % COLUMNS,
  y: Math.floor(index / COLUMNS),
}));

export function indexOf({ x, y }: Point): number {
  return y * COLUMNS + x;
}

export function tileAt({ x, y }: Point): string {
  return PLAN[y]?.[x] ?? '#';
}

/** The left and right edges meet. */
export function neighbour({ x, y }: Point, direction: Direction): Point {
  return { x: (x + STEPS[direction].x + COLUMNS) % COLUMNS, y: y + STEPS[direction].y };
}

/** The way from one point to another, through the tunnel if that is shorter. */
export function gap(from: Point, to: Point): Point {
  const across = to.x - from.x;
  return { x: across - Math.round(across / COLUMNS) * COLUMNS, y: to.y - from.y };
}

/** The cells that someone may walk on. */
export class Maze {
  /** For each cell's index, those of the cells that it leads to. */
  readonly links: readonly (readonly number[])[];
  private readonly exits: readonly (readonly Direction[])[];
  private readonly distances = new Map<number, Uint8Array>();

  constructor(private readonly walkable: string) {
    this.exits = CELLS.map((cell) =>
      this.isOpen(cell) ? PREFERENCE.filter((way) => this.isOpen(neighbour(cell, way))) : [],
    );
    this.links = CELLS.map((cell) =>
      this.exitsOf(cell).map((way) => indexOf(neighbour(cell, way))),
    );
  }

  isOpen(cell: Point): boolean {
    return this.walkable.includes(tileAt(cell));
  }

  exitsOf(cell: Point): readonly Direction[] {
    return this.exits[indexOf(cell)] ?? [];
  }

  /** The fewest steps between two cells, or 255 if there is no way. */
  steps(from: Point, to: Point): number {
    const table = this.distances.get(indexOf(to)) ?? this.measure(to);
    return table[indexOf(from)] ?? 255;
  }

  private measure(goal: Point): Uint8Array {
    const table = new Uint8Array(CELLS.length).fill(255);
    table[indexOf(goal)] = 0;
    const queue = [goal];
    for (const cell of queue) {
      for (const way of this.exitsOf(cell)) {
        const next = neighbour(cell, way);
        if (table[indexOf(next)] !== 255) continue;
        table[indexOf(next)] = (table[indexOf(cell)] ?? 0) + 1;
        queue.push(next);
      }
    }
    this.distances.set(indexOf(goal), table);
    return table;
  }
}

export const SHUT_MAZE = new Maze(' .o');
export const TUNNEL_MAZE = new Maze(' .ot');
/** For ghosts on their way into or out of the den. */
export const DEN_MAZE = new Maze(' .ot-=');
