import type { Direction } from '../contract/controls';
import type { GameScene } from '../run/game-scene';
import { clamp, type Point } from '../run/maths';
import type { Hands } from './hands';

/** A finger, a pen or the mouse, in field coordinates. It may be outside the field. */
export interface Touch extends Point {
  readonly id: number;
  /** Its position in CSS pixels, for distances that should not depend on the field's size. */
  readonly screen: Point;
  /** In milliseconds. */
  readonly time: number;
  readonly isMouse?: boolean;
}

/** Turns touches into actions. */
export interface Gesture {
  down(touch: Touch): void;
  move?(touch: Touch): void;
  up?(touch: Touch): void;
  /** The mouse moving with no button down. */
  hover?(touch: Touch): void;
}

export type GestureFactory<Scene extends GameScene = GameScene> = (
  hands: Hands,
  scene: Scene,
) => Gesture;

/** How far, in CSS pixels, a finger travels before it counts as a swipe. */
export const SWIPE_DISTANCE = 22;

/** The way from one point to another, once they are a swipe apart. */
export function swipeDirection(from: Point, to: Point): Direction | undefined {
  const across = to.x - from.x;
  const down = to.y - from.y;
  if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE_DISTANCE) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

/** Taps up, down, left or right during the move. Turning without lifting chains the next one. */
export const swipeGesture: GestureFactory = (hands) => {
  const strokes = new Map<number, { from: Point; direction?: Direction }>();
  return {
    down: ({ id, screen }) => void strokes.set(id, { from: screen }),
    move({ id, screen }) {
      const stroke = strokes.get(id);
      const direction = stroke && swipeDirection(stroke.from, screen);
      if (!direction) return;
      if (direction !== stroke.direction) hands.tap(direction);
      strokes.set(id, { from: screen, direction });
    },
    up: ({ id }) => void strokes.delete(id),
  };
};

/** Aims the axes x and y at a touch inside the field, and taps the action `tap`. */
export const tapGesture: GestureFactory = (hands, scene) => ({
  down({ x, y }) {
    const { field } = scene;
    if (x < field.x || x >= field.x + field.width) return;
    if (y < field.y || y >= field.y + field.height) return;
    hands.aim('x', x);
    hands.aim('y', y);
    hands.tap('tap');
  },
});

/** Holds an action while any finger is down, pressing it anew for each finger. */
export function pressGesture(action: string): GestureFactory {
  return (hands) => {
    const fingers = new Set<number>();
    return {
      down({ id }) {
        fingers.add(id);
        hands.hold(action, false);
        hands.hold(action, true);
      },
      up({ id }) {
        fingers.delete(id);
        if (fingers.size === 0) hands.hold(action, false);
      },
    };
  };
}

/**
 * One axis follows the mouse, or the first finger that is down. `onDown` is held while any finger
 * is down; `onUp` is tapped when one lifts.
 */
export function dragGesture(
  axis: 'x' | 'y',
  actions: { readonly onDown?: string; readonly onUp?: string } = {},
): GestureFactory {
  return (hands, scene) => {
    const fingers: number[] = [];
    const follow = (touch: Touch): void => {
      if (fingers.length > 0 && fingers[0] !== touch.id) return;
      const length = axis === 'x' ? scene.field.width : scene.field.height;
      hands.aim(axis, clamp(touch[axis], 0, scene.field[axis] + length));
    };
    return {
      down(touch) {
        fingers.push(touch.id);
        follow(touch);
        if (actions.onDown) hands.hold(actions.onDown, true);
      },
      move: follow,
      hover: follow,
      up({ id }) {
        fingers.splice(fingers.indexOf(id), 1);
        if (actions.onDown && fingers.length === 0) hands.hold(actions.onDown, false);
        if (actions.onUp) hands.tap(actions.onUp);
      },
    };
  };
}
