import type { Direction } from '../kit/contract/controls';
import { OPPOSITE, STEPS, type Point } from '../kit/run/maths';

export type Crash = 'wall' | 'self';

export function sameCell(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

export function neighbour(cell: Point, direction: Direction): Point {
  return { x: cell.x + STEPS[direction].x, y: cell.y + STEPS[direction].y };
}

export class Snake {
  /** From head to tail. */
  readonly cells: [Point, ...Point[]];
  heading: Direction | undefined;
  readonly turns: Direction[] = [];

  constructor(start: Point) {
    this.cells = [start];
  }

  get head(): Point {
    return this.cells[0];
  }

  /** Each turn is checked against the one before it, so two quick ones never add up to a reversal. */
  queueTurn(direction: Direction, limit: number): boolean {
    const last = this.turns.at(-1) ?? this.heading;
    if (this.turns.length >= limit || direction === last || OPPOSITE[direction] === last)
      return false;
    this.turns.push(direction);
    return true;
  }

  /** Takes the next queued turn, and returns the cell ahead. */
  aim(): Point {
    this.heading = this.turns.shift() ?? this.heading;
    return this.heading ? neighbour(this.head, this.heading) : this.head;
  }

  /** The tail's cell is safe, because the tail leaves it in the same step. */
  crashAt(cell: Point, gridSize: number): Crash | undefined {
    if (cell.x < 0 || cell.y < 0 || cell.x >= gridSize || cell.y >= gridSize) return 'wall';
    const index = this.cells.findIndex((part) => sameCell(part, cell));
    return index >= 0 && index < this.cells.length - 1 ? 'self' : undefined;
  }

  /** Returns the cell that the tail left, if it moved. */
  moveTo(cell: Point, grows: boolean): Point | undefined {
    this.cells.unshift(cell);
    return grows ? undefined : this.cells.pop();
  }

  freeCells(gridSize: number): Point[] {
    const taken = new Set(this.cells.map(({ x, y }) => y * gridSize + x));
    const free: Point[] = [];
    for (let index = 0; index < gridSize * gridSize; index++) {
      if (!taken.has(index)) free.push({ x: index % gridSize, y: Math.floor(index / gridSize) });
    }
    return free;
  }
}
