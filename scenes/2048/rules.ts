import type { Direction } from '../kit/contract/controls';

/** Row by row. A tile is held as its rank, the number of doublings in it: 1 is a 2, 0 is empty. */
export type Cells = readonly number[];

export interface Slide {
  readonly cells: number[];
  readonly points: number;
  readonly moved: boolean;
}

/** Where one tile slides in a move. It `joins` if it ends on an equal tile. */
export interface Path {
  readonly from: number;
  readonly to: number;
  readonly rank: number;
  readonly joins: boolean;
}

export function valueOfRank(rank: number): number {
  let value = 1;
  for (let doubling = 0; doubling < rank; doubling++) value *= 2;
  return value;
}

/** Packs every line toward one side. A tile made by this move does not join again. */
export function slide(before: Cells, size: number, direction: Direction, paths?: Path[]): Slide {
  const cells = before.slice();
  const [along, across] = direction === 'left' || direction === 'right' ? [1, size] : [size, 1];
  const inward = direction === 'left' || direction === 'up' ? along : -along;
  let points = 0;
  let moved = false;
  for (let line = 0; line < size; line++) {
    const wall = line * across + (inward > 0 ? 0 : (size - 1) * along);
    let free = wall;
    let joinable = 0;
    for (let from = wall, left = size; left > 0; from += inward, left--) {
      const rank = before[from];
      if (!rank) continue;
      const joins = rank === joinable;
      const to = joins ? free - inward : free;
      cells[from] = 0;
      cells[to] = joins ? rank + 1 : rank;
      joinable = joins ? 0 : rank;
      if (joins) points += valueOfRank(rank + 1);
      else free += inward;
      moved ||= from !== to;
      paths?.push({ from, to, rank, joins });
    }
  }
  return { cells, points, moved };
}

export function isStuck(cells: Cells, size: number): boolean {
  return !cells.includes(0) && !slide(cells, size, 'left').moved && !slide(cells, size, 'up').moved;
}
