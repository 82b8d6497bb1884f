import { DIRECTIONS, type Direction } from '../contract/controls';
import { middleOf, STEPS, type Box, type Point } from '../run/maths';
import type { TickInput } from './tick-input';

/** `count` touching cells in reading order, the first being `first`. A short last row is centred. */
export function gridCells(count: number, columns: number, first: Box): Box[] {
  const inFullRows = count - (count % columns);
  const indent = Math.floor((columns - (count % columns)) / 2);
  return Array.from({ length: count }, (_, index) => ({
    ...first,
    x: first.x + ((index % columns) + (index < inFullRows ? 0 : indent)) * first.width,
    y: first.y + Math.floor(index / columns) * first.height,
  }));
}

/** Chooses among the cells of a board, by `boardActions` or by `tapGesture`. It wraps at the edges. */
export class BoardCursor {
  /** A tap hides it, and a key brings it back. */
  shown = true;

  constructor(
    readonly cells: readonly Box[],
    public cell = 0,
  ) {}

  /** Answers one pressed action. Afterwards `cell` is the cell that was moved to or picked. */
  take(action: string, input: TickInput): 'moved' | 'picked' | undefined {
    if (action === 'tap') {
      const tapped = this.cellAt({ x: input.axis('x') ?? NaN, y: input.axis('y') ?? NaN });
      if (tapped === undefined) return undefined;
      this.cell = tapped;
      this.shown = false;
      return 'picked';
    }
    const direction = DIRECTIONS.find((name) => name === action);
    if (!direction && action !== 'pick') return undefined;
    // Nobody should pick a cell that they cannot see, so the first press only shows the cursor.
    if (!direction && this.shown) return 'picked';
    if (direction) this.cell = this.next(this.cell, direction);
    this.shown = true;
    return 'moved';
  }

  cellAt(point: Point | undefined): number | undefined {
    if (!point) return undefined;
    const index = this.cells.findIndex(
      ({ x, y, width, height }) =>
        point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
    );
    return index < 0 ? undefined : index;
  }

  centerOf(cell: number): Point {
    return middleOf(this.box(cell));
  }

  /** For bots: the next action on a shortest way to picking a cell. */
  actionToward(target: number): Direction | 'pick' {
    const firstActions = new Map<number, Direction | 'pick'>([[this.cell, 'pick']]);
    for (const [cell, first] of firstActions) {
      if (cell === target) return first;
      for (const direction of DIRECTIONS) {
        const next = this.next(cell, direction);
        if (!firstActions.has(next)) firstActions.set(next, first === 'pick' ? direction : first);
      }
    }
    throw new Error(`The board has no cell ${target}.`);
  }

  private box(cell: number): Box {
    const box = this.cells[cell];
    if (!box) throw new Error(`The board has no cell ${cell}.`);
    return box;
  }

  private next(cell: number, direction: Direction): number {
    const from = this.box(cell);
    const { x, y } = STEPS[direction];
    const shared = x === 0 ? 'x' : 'y';
    const count = this.cells.length;
    let next = cell;
    do next = (next + x + y + count) % count;
    while (this.box(next)[shared] !== from[shared]);
    return next;
  }
}
