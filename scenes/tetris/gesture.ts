import { endsTap, swipeDirection, type GestureFactory, type Touch } from '../kit/input/gestures';
import { HOLD_PANEL } from './layout';
import type { TetrisScene } from './scene';

/** A flick covers this many CSS pixels in the last moments before the finger lifts. */
const FLICK_DISTANCE = 40;
const FLICK_MS = 90;
/** A step comes a little early, and going back takes more than a tremble. In cells. */
const STEP_AT = 0.75;

interface Stroke {
  readonly first: Touch;
  /** The latest touches, and one from before them. */
  readonly trail: [Touch, ...Touch[]];
  /** Travel, in cells, that has not yet become a step. */
  across: number;
  down: number;
  isTap: boolean;
  /** A finger that is still on its way down when its piece locks must not drop the next. */
  placed: number;
}

function extend({ trail }: Stroke, touch: Touch): void {
  trail.push(touch);
  while (trail[1] && trail[1].time <= touch.time - FLICK_MS) trail.shift();
}

function isOnHoldPanel({ x, y }: Touch): boolean {
  const { x: left, y: top, width, height } = HOLD_PANEL;
  return x >= left && x <= left + width && y >= top && y <= top + height;
}

/** Drag anywhere to move by columns and rows, tap to rotate, flick down to drop and up to hold. */
export const stackGesture: GestureFactory<TetrisScene> = (hands, scene) => {
  const strokes = new Map<number, Stroke>();

  function follow(stroke: Stroke, touch: Touch): void {
    const last = stroke.trail.at(-1) ?? touch;
    const across = (touch.x - last.x) / scene.grid.cell;
    const down = (touch.y - last.y) / scene.grid.cell;
    extend(stroke, touch);
    // Only the main direction counts, so that a slanting flick stays in its column.
    if (Math.abs(across) >= Math.abs(down)) stroke.across += across;
    else stroke.down = Math.max(0, stroke.down + down);

    while (Math.abs(stroke.across) >= STEP_AT) {
      hands.tap(stroke.across < 0 ? 'left' : 'right');
      stroke.across -= Math.sign(stroke.across);
      stroke.down = 0;
      stroke.isTap = false;
      stroke.placed = scene.placed;
    }
    for (; stroke.down >= 1; stroke.down--) {
      if (stroke.placed === scene.placed) hands.tap('down');
      stroke.across = 0;
      stroke.isTap = false;
    }
    if (swipeDirection(stroke.first.screen, touch.screen)) stroke.isTap = false;
  }

  return {
    down(touch) {
      const { placed } = scene;
      strokes.set(touch.id, {
        first: touch,
        trail: [touch],
        across: 0,
        down: 0,
        isTap: true,
        placed,
      });
    },
    move(touch) {
      const stroke = strokes.get(touch.id);
      if (stroke) follow(stroke, touch);
    },
    up(touch) {
      const stroke = strokes.get(touch.id);
      if (!stroke) return;
      strokes.delete(touch.id);
      if (touch.cancelled || (stroke.isTap && !endsTap(stroke.first.time, touch))) return;
      if (stroke.isTap) return hands.tap(isOnHoldPanel(stroke.first) ? 'hold' : 'rotateRight');
      extend(stroke, touch);
      const from = stroke.trail[0].screen;
      const down = touch.screen.y - from.y;
      const isFlick = Math.abs(down) >= Math.max(FLICK_DISTANCE, Math.abs(touch.screen.x - from.x));
      if (isFlick && stroke.placed === scene.placed) hands.tap(down > 0 ? 'drop' : 'hold');
    },
  };
};
