import type { Point } from '../run/maths';
import type { Level, LevelProblem } from './spec';

/** The cells that hold any of these marks, in reading order. */
export function cellsWith({ rows }: Level, marks: string): Point[] {
  return rows.flatMap((row, y) =>
    Array.from(row).flatMap((mark, x) => (marks.includes(mark) ? [{ x, y }] : [])),
  );
}

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** The start, and every cell that `next` leads to from it, nearest first. */
export function reachableFrom(start: Point, next: (cell: Point) => readonly Point[]): Point[] {
  const found = new Map([[keyOf(start), start]]);
  for (const cell of found.values()) for (const other of next(cell)) found.set(keyOf(other), other);
  return [...found.values()];
}

export function without(cells: readonly Point[], others: readonly Point[]): Point[] {
  const keys = new Set(others.map(keyOf));
  return cells.filter((cell) => !keys.has(keyOf(cell)));
}

/** One problem for all these cells, or none if there are none. */
export function problemAt(cells: readonly Point[], message: string): LevelProblem[] {
  return cells.length > 0 ? [{ message, cells }] : [];
}
