import { endsTap, SWIPE_DISTANCE, type GestureFactory } from '../kit/input/gestures';
import type { CarScene } from './scene';

/** How much further, in CSS pixels, a swipe must go on for each lane after the first. */
const NEXT_LANE = 130;

interface Stroke {
  readonly startTime: number;
  readonly steeredAt: number;
  readonly heading: number;
  furthest: number;
}

/**
 * A swipe steers during the move. A finger that lifts without one steers toward its side of the
 * road, and so does a mouse as its button goes down.
 */
export const steerGesture: GestureFactory<CarScene> = (hands, scene) => {
  const strokes = new Map<number, Stroke>();
  const steerToward = (x: number): void => hands.tap(x < scene.field.width / 2 ? 'left' : 'right');
  return {
    down({ id, x, isMouse, screen, time }) {
      if (isMouse) steerToward(x);
      else
        strokes.set(id, { startTime: time, steeredAt: screen.x, furthest: screen.x, heading: 0 });
    },
    move({ id, screen: { x } }) {
      const stroke = strokes.get(id);
      if (!stroke) return;
      const heading = Math.sign(x - stroke.furthest);
      if (heading === stroke.heading) stroke.furthest = x;
      const far =
        heading === stroke.heading
          ? Math.abs(x - stroke.steeredAt) >= NEXT_LANE
          : Math.abs(x - stroke.furthest) >= SWIPE_DISTANCE;
      if (!far) return;
      hands.tap(heading < 0 ? 'left' : 'right');
      strokes.set(id, { ...stroke, steeredAt: x, furthest: x, heading });
    },
    up(touch) {
      const stroke = strokes.get(touch.id);
      if (stroke?.heading === 0 && endsTap(stroke.startTime, touch)) steerToward(touch.x);
      strokes.delete(touch.id);
    },
  };
};
