import { reachableFrom } from '#kit/levels/grid.ts';
import type { GridSpec, Level, Tile } from '#kit/levels/spec.ts';
import { STEPS, type Point } from '#kit/run/maths.ts';

export interface Brush {
  readonly tile: Tile;
  /** Paints every joined cell that has the same tile. */
  readonly fill: boolean;
  /** Also paints the opposite half: left and right, or top and bottom. */
  readonly mirrorX: boolean;
  readonly mirrorY: boolean;
}

/** Every cell from one to another, so that a quick drag leaves no gap. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

function joinedCells({ rows }: Level, start: Point): Point[] {
  const mark = rows[start.y]?.[start.x];
  return reachableFrom(start, ({ x, y }) =>
    Object.values(STEPS)
      .map((step) => ({ x: x + step.x, y: y + step.y }))
      .filter((cell) => rows[cell.y]?.[cell.x] === mark),
  );
}

function mirrorsOf(spec: GridSpec, { x, y }: Point, { mirrorX, mirrorY }: Brush): Point[] {
  const [across, down] = [spec.columns - 1 - x, spec.rows - 1 - y];
  return [
    ...(mirrorX ? [{ x: across, y }] : []),
    ...(mirrorY ? [{ x, y: down }] : []),
    ...(mirrorX && mirrorY ? [{ x: across, y: down }] : []),
  ];
}

/** The level after a touch of the brush, or the same object if nothing changes. */
export function paint(spec: GridSpec, level: Level, cell: Point, brush: Brush): Level {
  const { tile } = brush;
  const isUnique = ({ x, y }: Point): boolean =>
    spec.tiles.some(({ mark, unique }) => unique && mark === level.rows[y]?.[x]);
  // A mirror neither doubles a tile such as the start nor paints over it unseen.
  const mirrors = mirrorsOf(spec, cell, brush).filter((other) => !isUnique(other));
  const cells = tile.unique
    ? [cell]
    : [cell, ...mirrors].flatMap((start) => (brush.fill ? joinedCells(level, start) : [start]));
  const painted = new Set(cells.map(({ x, y }) => y * spec.columns + x));
  const rows = level.rows.map((row, y) =>
    Array.from(row, (mark, x) => {
      if (painted.has(y * spec.columns + x)) return tile.mark;
      return tile.unique && mark === tile.mark ? (tile.leaves ?? spec.tiles[0].mark) : mark;
    }).join(''),
  );
  return rows.every((row, y) => row === level.rows[y]) ? level : { ...level, rows };
}
