import { DIRECTIONS, type Direction } from '../kit/contract/controls';
import type { Level } from '../kit/levels/spec';
import { STEPS, type Point } from '../kit/run/maths';

const BARE: Level = { name: '', rows: [] };

/** The ground that the snake moves on. */
export class Garden {
  /** Every cell without a stone, in reading order. */
  readonly lawn: Point[] = [];
  readonly stones: Point[] = [];
  /** For each lawn cell's index, those of the cells that it leads to. */
  readonly links: number[][] = [];
  /** Whether the left edge leads to the right one, and the top to the bottom. */
  readonly wraps: Readonly<Record<'x' | 'y', boolean>>;

  constructor(
    readonly size: number,
    readonly level: Level = BARE,
  ) {
    const { toggles = [] } = level;
    this.wraps = { x: toggles.includes('wrapX'), y: toggles.includes('wrapY') };
    for (let index = 0; index < size * size; index++) {
      const cell = { x: index % size, y: Math.floor(index / size) };
      const isStone = this.obstacleAt(cell) !== undefined;
      (isStone ? this.stones : this.lawn).push(cell);
      this.links.push(isStone ? [] : this.exitsOf(cell).map((next) => this.indexOf(next)));
    }
  }

  indexOf({ x, y }: Point): number {
    return y * this.size + x;
  }

  neighbour(cell: Point, direction: Direction): Point {
    const moved = (axis: 'x' | 'y'): number => {
      const value = cell[axis] + STEPS[direction][axis];
      return this.wraps[axis] ? (value + this.size) % this.size : value;
    };
    return { x: moved('x'), y: moved('y') };
  }

  /** The lawn cells next to a cell. */
  exitsOf(cell: Point): Point[] {
    return DIRECTIONS.map((way) => this.neighbour(cell, way)).filter(
      (next) => !this.obstacleAt(next),
    );
  }

  obstacleAt({ x, y }: Point): 'hedge' | 'stone' | undefined {
    if (x < 0 || y < 0 || x >= this.size || y >= this.size) return 'hedge';
    return this.level.rows[y]?.[x] === '#' ? 'stone' : undefined;
  }

  freeCells(taken: readonly Point[]): Point[] {
    const indices = new Set(taken.map((cell) => this.indexOf(cell)));
    return this.lawn.filter((cell) => !indices.has(this.indexOf(cell)));
  }

  /** The steps from the first of some cells to all that can be reached without crossing the rest. */
  stepsFrom([start, ...barred]: readonly [Point, ...Point[]]): Map<number, number> {
    const closed = new Set(barred.map((cell) => this.indexOf(cell)));
    const steps = new Map([[this.indexOf(start), 0]]);
    for (const [index, count] of steps) {
      for (const next of this.links[index] ?? []) {
        if (!steps.has(next) && !closed.has(next)) steps.set(next, count + 1);
      }
    }
    return steps;
  }
}
