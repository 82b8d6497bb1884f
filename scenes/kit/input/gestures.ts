import type { Direction } from '../contract/controls';
import type { GameScene } from '../run/game-scene';
import { clamp, type Point } from '../run/maths';
import { Contacts } from './contacts';
import type { Hands } from './hands';

/** A finger, a pen or the mouse, in field coordinates. It may be outside the field. */
export interface Touch extends Point {
  readonly id: number;
  /** Its position in CSS pixels, for distances that should not depend on the field's size. */
  readonly screen: Point;
  /** In milliseconds. */
  readonly time: number;
  readonly isMouse?: boolean;
  /** The system took it away, as it does with a palm. */
  readonly cancelled?: boolean;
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

/** A contact that stays down for longer, in milliseconds, was resting. */
const LONGEST_TAP = 1000;

/** Whether lifting was meant as a tap, given when the touch began. */
export function endsTap(startTime: number, last: Touch): boolean {
  return !last.cancelled && last.time - startTime < LONGEST_TAP;
}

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

/** Presses an action for each finger, and holds it until the newest lifts: an older one may be resting. */
export function pressGesture(action: string): GestureFactory {
  return (hands) => {
    let newest: number | undefined;
    return {
      down({ id }) {
        newest = id;
        hands.hold(action, false);
        hands.hold(action, true);
      },
      up({ id }) {
        if (id === newest) hands.hold(action, false);
      },
    };
  };
}

/**
 * An axis follows the mouse, or whichever finger moves. `onDown` is held while any finger is
 * down; `onUp` is tapped when the steering finger lifts, or another taps.
 */
export function dragGesture(
  axis: 'x' | 'y' | 'x2' | 'y2',
  actions: { readonly onDown?: string; readonly onUp?: string } = {},
): (...parts: Parameters<GestureFactory>) => Gesture & { readonly contacts: Contacts } {
  return (hands, scene) => {
    const contacts = new Contacts(scene.field);
    const follow = (touch: Touch): void => {
      const { x, y, width, height } = scene.field;
      const [at, end] = axis.startsWith('x') ? [touch.x, x + width] : [touch.y, y + height];
      hands.aim(axis, clamp(at, 0, end));
    };
    return {
      contacts,
      down(touch) {
        if (contacts.down(touch)) follow(touch);
        if (actions.onDown) hands.hold(actions.onDown, true);
      },
      move(touch) {
        if (contacts.move(touch)) follow(touch);
      },
      hover: follow,
      up(touch) {
        const steered = contacts.steering === touch.id && !touch.cancelled;
        const startTime = contacts.up(touch);
        if (actions.onDown && contacts.count === 0) hands.hold(actions.onDown, false);
        if (actions.onUp && (steered || endsTap(startTime, touch))) hands.tap(actions.onUp);
      },
    };
  };
}
