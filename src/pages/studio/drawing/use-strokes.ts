import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { DOMAttributes, KeyboardEvent, RefObject } from 'react';
import { clamp, STEPS, type Point } from '#kit/run/maths.ts';
import { ERASING_BUTTONS, Hand } from './hand';
import { lineBetween, type GridSize, type Stroke, type Tool } from './shapes';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: STEPS.up,
  ArrowDown: STEPS.down,
  ArrowLeft: STEPS.left,
  ArrowRight: STEPS.right,
};
const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;

interface Pending extends Stroke {
  readonly pictureId: string;
  /** The cell under the pointer, which may be off the board. Keys have none. */
  readonly pointer?: Point;
}

interface StrokeOptions {
  readonly size: GridSize;
  readonly tool: Tool;
  /** The picture on the board. A stroke belongs to the one on which it began. */
  readonly pictureId: string;
  readonly onStroke: (stroke: Stroke, pictureId: string) => void;
}

export interface Strokes {
  /** The stroke in progress on this picture. */
  readonly stroke: Stroke | undefined;
  readonly cursor: Point;
  /** For the element that covers exactly the cells. */
  readonly board: DOMAttributes<SVGElement> & { ref: RefObject<SVGGElement | null> };
}

/** Draws by pointer and by keys. A stroke is only reported once it is finished. */
export function useStrokes({ size, tool, pictureId, onStroke }: StrokeOptions): Strokes {
  const ref = useRef<SVGGElement>(null);
  const [cursor, setCursor] = useState<Point>({ x: 0, y: 0 });
  // Several pointer events may come between two renders.
  const latest = useRef<Pending>(undefined);
  const [pending, setPending] = useState<Pending>();

  const isOnBoard = ({ x, y }: Point): boolean =>
    x >= 0 && y >= 0 && x < size.columns && y < size.rows;
  const isShown = (stroke: Pending): boolean =>
    stroke.pictureId === pictureId && (stroke.pointer !== undefined || stroke.tool === tool);

  function hold(stroke?: Pending): void {
    latest.current = stroke;
    setPending(stroke);
    if (stroke) setCursor(stroke.path.at(-1) ?? cursor);
  }

  function finish(stroke: Pending): void {
    hold();
    onStroke(stroke, stroke.pictureId);
  }

  function cellUnder(board: Element, { clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = board.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * size.columns),
      y: Math.floor(((clientY - top) / height) * size.rows),
    };
  }

  function extend(stroke: Pending, from: Point, to: Point): void {
    if (from.x === to.x && from.y === to.y) return;
    const crossed = [from, to].some(isOnBoard) ? lineBetween(from, to).filter(isOnBoard) : [];
    hold({ ...stroke, path: [...stroke.path, ...crossed], pointer: to });
  }

  const onPointer = useEffectEvent((hand: Hand, event: PointerEvent): void => {
    const [board, stroke] = [ref.current, latest.current];
    if (!board) return;
    const step = hand.read(event, event.target instanceof Node && board.contains(event.target));
    if (step === 'begin') {
      const cell = cellUnder(board, event);
      const erases = ERASING_BUTTONS.includes(event.button);
      board.setPointerCapture(event.pointerId);
      hold(isOnBoard(cell) ? { pictureId, tool, path: [cell], erases, pointer: cell } : undefined);
    }
    if (!stroke?.pointer) return;
    if (step === 'cancel') hold();
    if (step === 'finish') finish(stroke);
    if (step === 'extend' && isShown(stroke))
      extend(stroke, stroke.pointer, cellUnder(board, event));
  });
  // The second finger of a pinch may land anywhere.
  useEffect(() => {
    const hand = new Hand();
    const listener = (event: PointerEvent): void => onPointer(hand, event);
    for (const type of POINTER_EVENTS) window.addEventListener(type, listener, true);
    return () => POINTER_EVENTS.forEach((type) => window.removeEventListener(type, listener, true));
  }, []);

  // Otherwise Chromium takes a quick stroke for a fling, and swallows the next tap to stop it.
  useEffect(() => {
    const board = ref.current;
    const claim = (event: TouchEvent): void => event.preventDefault();
    board?.addEventListener('touchmove', claim, { passive: false });
    return () => board?.removeEventListener('touchmove', claim);
  });

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const begun = latest.current && isShown(latest.current) ? latest.current : undefined;
    if (key === 'Escape' && begun) {
      event.stopPropagation();
      return hold();
    }
    const step = ARROWS[key];
    const erases = key === 'Delete' || key === 'Backspace';
    if (!step && !erases && key !== ' ' && key !== 'Enter') return;
    event.preventDefault();
    if (begun?.pointer) return;

    const hasTwoEnds = tool === 'line' || tool === 'rectangle';
    const stroke: Pending = begun ?? { pictureId, tool, path: [cursor], erases };
    if (step) {
      const x = clamp(cursor.x + step.x, 0, size.columns - 1);
      const y = clamp(cursor.y + step.y, 0, size.rows - 1);
      const longer: Pending = { ...stroke, path: [...stroke.path, { x, y }] };
      setCursor({ x, y });
      if (begun || shiftKey) (hasTwoEnds ? hold : finish)(longer);
    } else if (!hasTwoEnds || erases) finish({ ...stroke, erases });
    else if (!event.repeat) (begun ? finish : hold)(stroke);
  }

  return {
    stroke: pending && isShown(pending) ? pending : undefined,
    cursor,
    board: { ref, onKeyDown, onContextMenu: (event) => event.preventDefault() },
  };
}
