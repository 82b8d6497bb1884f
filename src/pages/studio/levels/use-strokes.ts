import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import type { GridSpec, Level } from '#kit/levels/spec.ts';
import { clamp, STEPS, type Point } from '#kit/run/maths.ts';
import { lineBetween, paint, type Brush } from './paint';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: STEPS.up,
  ArrowDown: STEPS.down,
  ArrowLeft: STEPS.left,
  ArrowRight: STEPS.right,
};
const RIGHT_BUTTON = 2;

interface Stroke {
  readonly pointerId: number;
  readonly brush: Brush;
  level: Level;
  cell: Point;
}

export interface Strokes {
  /** The level with the stroke in progress on it. */
  readonly shown: Level;
  readonly cursor: Point;
  /** For the element that covers exactly the cells. */
  readonly handlers: DOMAttributes<SVGElement>;
}

/** Paints by pointer and by keys. A drag is committed when it ends, as one step of the history. */
export function useStrokes(
  spec: GridSpec,
  level: Level,
  brush: Brush,
  commit: (level: Level) => void,
): Strokes {
  const stroke = useRef<Stroke>(undefined);
  const [preview, setPreview] = useState<Level>();
  const [cursor, setCursor] = useState<Point>({ x: 0, y: 0 });
  const eraser = { ...brush, tile: spec.tiles[0] };

  const inGrid = (x: number, y: number): Point => ({
    x: clamp(x, 0, spec.columns - 1),
    y: clamp(y, 0, spec.rows - 1),
  });

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return inGrid(
      Math.floor(((clientX - left) / width) * spec.columns),
      Math.floor(((clientY - top) / height) * spec.rows),
    );
  }

  function extend(current: Stroke, cell: Point): void {
    for (const next of lineBetween(current.cell, cell)) {
      current.level = paint(spec, current.level, next, current.brush);
    }
    current.cell = cell;
    setPreview(current.level);
    setCursor(cell);
  }

  function finish({ pointerId }: PointerEvent): void {
    if (stroke.current?.pointerId !== pointerId) return;
    commit(stroke.current.level);
    stroke.current = undefined;
    setPreview(undefined);
  }

  const handlers: Strokes['handlers'] = {
    onPointerDown(event) {
      if (stroke.current) return;
      const { pointerId, button } = event;
      const cell = cellUnder(event);
      event.currentTarget.setPointerCapture(pointerId);
      stroke.current = { pointerId, brush: button === RIGHT_BUTTON ? eraser : brush, level, cell };
      extend(stroke.current, cell);
    },
    onPointerMove(event) {
      const { current } = stroke;
      if (current?.pointerId !== event.pointerId || current.brush.fill) return;
      const cell = cellUnder(event);
      if (cell.x !== current.cell.x || cell.y !== current.cell.y) extend(current, cell);
    },
    onPointerUp: finish,
    onPointerCancel: finish,
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown(event) {
      const { key, shiftKey } = event;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const step = ARROWS[key];
      if (step) {
        const cell = inGrid(cursor.x + step.x, cursor.y + step.y);
        setCursor(cell);
        if (shiftKey) commit(paint(spec, paint(spec, level, cursor, brush), cell, brush));
      } else if (key === ' ' || key === 'Enter') commit(paint(spec, level, cursor, brush));
      else if (key === 'Delete' || key === 'Backspace') commit(paint(spec, level, cursor, eraser));
      else return;
      event.preventDefault();
    },
  };

  return { shown: preview ?? level, cursor, handlers };
}
