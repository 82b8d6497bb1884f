import type { GridSpec, Level, Tile } from '#kit/levels/spec.ts';
import type { Point } from '#kit/run/maths.ts';
import { cellsOf, endOf, mirroredCellsOf, type Stroke } from '../drawing/shapes';
import type { ToolChoice } from '../drawing/ToolButtons';

export interface Brush extends ToolChoice {
  readonly tile: Tile;
}

function paintedRows(spec: GridSpec, level: Level, stroke: Stroke, brush: Brush): Level['rows'] {
  const tile = stroke.erases ? spec.tiles[0] : brush.tile;
  const isUnique = ({ x, y }: Point): boolean =>
    spec.tiles.some(({ mark, unique }) => unique && mark === level.rows[y]?.[x]);
  // A mirror neither doubles a tile such as the start nor paints over it unseen.
  const cells = tile.unique
    ? [endOf(stroke)]
    : [
        ...cellsOf(stroke, level.rows),
        ...mirroredCellsOf(stroke, level.rows, brush).filter((cell) => !isUnique(cell)),
      ];
  const painted = new Set(cells.map(({ x, y }) => y * spec.columns + x));
  const rows = level.rows.map((row, y) =>
    Array.from(row, (mark, x) => {
      if (painted.has(y * spec.columns + x)) return tile.mark;
      return tile.unique && mark === tile.mark ? (tile.leaves ?? spec.tiles[0].mark) : mark;
    }).join(''),
  );
  return rows.every((row, y) => row === level.rows[y]) ? level.rows : rows;
}

/** A finished stroke gets the very rows of its preview, which have been checked and drawn. */
const previews = new WeakMap<
  Stroke,
  { brush: Brush; before: Level['rows']; rows: Level['rows'] }
>();

export function paint(spec: GridSpec, level: Level, stroke: Stroke, brush: Brush): Level {
  const known = previews.get(stroke);
  const isKnown = known?.brush === brush && known.before === level.rows;
  const rows = isKnown ? known.rows : paintedRows(spec, level, stroke, brush);
  previews.set(stroke, { brush, before: level.rows, rows });
  return { ...level, rows };
}
