// Which cells a tool covers. Nothing in this folder knows what a cell means.
import { reachableFrom } from '#kit/levels/grid.ts';
import { STEPS, type Point } from '#kit/run/maths.ts';

export type Tool = 'brush' | 'line' | 'rectangle' | 'fill';

export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

export interface Mirrors {
  /** Also paints the opposite half: left and right, or top and bottom. */
  readonly mirrorX: boolean;
  readonly mirrorY: boolean;
}

export interface Stroke {
  readonly tool: Tool;
  /** The cells that it has passed over, in order. */
  readonly path: readonly [Point, ...Point[]];
  readonly erases: boolean;
}

/** Every cell from one to another, so that a quick drag leaves no gap. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

function outlineBetween(from: Point, to: Point): Point[] {
  const corners = [
    { x: to.x, y: from.y },
    { x: from.x, y: to.y },
  ];
  return corners.flatMap((corner) => [...lineBetween(from, corner), ...lineBetween(corner, to)]);
}

type Rows = readonly ArrayLike<unknown>[];

function joinedCells(rows: Rows, start: Point): Point[] {
  const content = rows[start.y]?.[start.x];
  return reachableFrom(start, ({ x, y }) =>
    Object.values(STEPS)
      .map((step) => ({ x: x + step.x, y: y + step.y }))
      .filter((cell) => rows[cell.y]?.[cell.x] === content),
  );
}

export const endOf = ({ path }: Stroke): Point => path.at(-1) ?? path[0];

/** The cells that a stroke covers in a picture. */
export function cellsOf(stroke: Stroke, rows: Rows): readonly Point[] {
  const [start] = stroke.path;
  switch (stroke.tool) {
    case 'brush':
      return stroke.path;
    case 'line':
      return lineBetween(start, endOf(stroke));
    case 'rectangle':
      return outlineBetween(start, endOf(stroke));
    case 'fill':
      return joinedCells(rows, start);
  }
}

/** The cells that the stroke's reflections cover. */
export function mirroredCellsOf(stroke: Stroke, rows: Rows, mirrors: Mirrors): Point[] {
  const across = ({ x, y }: Point): Point => ({ x: (rows[y]?.length ?? 0) - 1 - x, y });
  const down = ({ x, y }: Point): Point => ({ x, y: rows.length - 1 - y });
  const { mirrorX, mirrorY } = mirrors;
  return [
    ...(mirrorX ? [across] : []),
    ...(mirrorY ? [down] : []),
    ...(mirrorX && mirrorY ? [(cell: Point) => across(down(cell))] : []),
  ].flatMap((reflect) =>
    // A fill spreads through what the other half holds, which may differ.
    stroke.tool === 'fill'
      ? joinedCells(rows, reflect(stroke.path[0]))
      : cellsOf(stroke, rows).map(reflect),
  );
}
