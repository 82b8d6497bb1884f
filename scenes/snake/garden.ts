import { DIRECTIONS, type Direction } from '../kit/contract/controls';
import { STEPS, type Point } from '../kit/run/maths';
import type { Level } from './levels';

const BARE: Level = { name: '', wraps: { x: false, y: false }, map: [] };

/** The ground that the snake moves on. */
export class Garden {
  /** Every cell without a stone, in reading order. */
  readonly lawn: Point[] = [];
  readonly stones: Point[] = [];
  /** For each lawn cell's index, those of the cells that it leads to. */
  readonly links: number[][] = [];

  constructor(
    readonly size: number,
    readonly level: Level = BARE,
  ) {
    for (let index = 0; index < size * size; index++) {
      const cell = { x: index % size, y: Math.floor(index / size) };
      const isStone = this.obstacleAt(cell) !== undefined;
      (isStone ? this.stones : this.lawn).push(cell);
      const around = isStone ? [] : DIRECTIONS.map((way) => this.neighbour(cell, way));
      this.links.push(
        around.filter((next) => !this.obstacleAt(next)).map((next) => this.indexOf(next)),
      );
    }
  }

  indexOf({ x, y }: Point): number {
    return y * this.size + x;
  }

  neighbour(cell: Point, direction: Direction): Point {
    const moved = (axis: 'x' | 'y'): number => {
      const value = cell[axis] + STEPS[direction][axis];
      return this.level.wraps[axis] ? (value + this.size) % this.size : value;
    };
    return { x: moved('x'), y: moved('y') };
  }

  obstacleAt({ x, y }: Point): 'hedge' | 'stone' | undefined {
    if (x < 0 || y < 0 || x >= this.size || y >= this.size) return 'hedge';
    return this.level.map[y]?.[x] === '#' ? 'stone' : undefined;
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
