import type { Direction } from '../kit/contract/controls';
import { OPPOSITE, STEPS, type Point } from '../kit/run/maths';
import { neighbour, type Maze } from './maze';

/** The parts of a cell. Every tick count up to 16 divides it, so a step takes exactly its time. */
export const SUBCELLS = 720_720;

/** Someone who moves from the centre of one cell to the next. */
export abstract class Walker {
  /** How far it has come from `from`, in parts of a cell. */
  progress = 0;
  /** Where it was before this tick. */
  previous: Point;

  constructor(
    public from: Point,
    public heading: Direction,
  ) {
    this.previous = from;
  }

  /** The next centre that it will stand on. */
  get ahead(): Point {
    return this.progress > 0 ? neighbour(this.from, this.heading) : this.from;
  }

  get cell(): Point {
    return this.progress * 2 >= SUBCELLS ? this.ahead : this.from;
  }

  /** In cells. */
  get position(): Point {
    const { x, y } = STEPS[this.heading];
    const share = this.progress / SUBCELLS;
    return { x: this.from.x + x * share, y: this.from.y + y * share };
  }

  /** Asks `choose` for the way on at each centre, and stops there if it names none. */
  protected walk(distance: number, choose: () => Direction | undefined): void {
    for (let left = distance; left > 0;) {
      const way = this.progress === 0 ? choose() : this.heading;
      if (!way) return;
      this.heading = way;
      const stretch = Math.min(left, SUBCELLS - this.progress);
      left -= stretch;
      this.progress += stretch;
      if (this.progress < SUBCELLS) return;
      this.from = this.ahead;
      this.progress = 0;
    }
  }
}

export class Mouse extends Walker {
  /** A turn that waits for the next opening. */
  wanted: Direction | undefined;
  moving = false;
  /** How far it overshot a corner that it took late. It slides back while it runs on. */
  private skid: { readonly way: Direction; length: number } | undefined;

  override get position(): Point {
    const { x, y } = super.position;
    if (!this.skid) return { x, y };
    const share = this.skid.length / SUBCELLS;
    return { x: x + STEPS[this.skid.way].x * share, y: y + STEPS[this.skid.way].y * share };
  }

  /** `grace` is how far past an opening, in parts of a cell, a turn is still taken. */
  run(maze: Maze, distance: number, grace: number): void {
    if (this.progress > 0) this.turnBetweenCells(maze, grace);
    if (this.skid && (this.skid.length -= distance) <= 0) this.skid = undefined;
    this.walk(distance, () => {
      const exits = maze.exitsOf(this.from);
      if (this.wanted && exits.includes(this.wanted)) {
        const way = this.wanted;
        this.wanted = undefined;
        this.moving = true;
        return way;
      }
      this.moving &&= exits.includes(this.heading);
      return this.moving ? this.heading : undefined;
    });
  }

  private turnBetweenCells(maze: Maze, grace: number): void {
    const { wanted, heading, progress } = this;
    if (wanted === heading) {
      this.wanted = undefined;
    } else if (wanted === OPPOSITE[heading]) {
      this.from = this.ahead;
      this.progress = SUBCELLS - progress;
      this.heading = wanted;
      this.wanted = undefined;
    } else if (wanted && progress <= grace && !this.skid) {
      if (!maze.exitsOf(this.from).includes(wanted)) return;
      this.skid = { way: heading, length: progress };
      this.progress = 0;
    }
  }
}
