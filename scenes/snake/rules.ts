import type { Direction } from '../kit/contract/controls';
import { OPPOSITE, type Point } from '../kit/run/maths';
import type { Garden } from './garden';

export function sameCell(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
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
  aim(garden: Garden): Point {
    this.heading = this.turns.shift() ?? this.heading;
    return this.heading ? garden.neighbour(this.head, this.heading) : this.head;
  }

  /** The tail's cell is safe if the tail leaves it in the same step. */
  bitesItselfAt(cell: Point, isGrowing: boolean): boolean {
    const index = this.cells.findIndex((part) => sameCell(part, cell));
    return index >= 0 && (isGrowing || index < this.cells.length - 1);
  }

  /** Returns the cell that the tail left, if it moved. */
  moveTo(cell: Point, grows: boolean): Point | undefined {
    this.cells.unshift(cell);
    return grows ? undefined : this.cells.pop();
  }
}
