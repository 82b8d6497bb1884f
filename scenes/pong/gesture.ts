import { dragGesture, type Gesture, type GestureFactory } from '../kit/input/gestures';
import type { PongScene } from './scene';

/** With two players, a touch belongs to the half on which it began, wherever it then strays. */
export const pongGesture: GestureFactory<PongScene> = (hands, scene) => {
  const left = dragGesture('y')(hands, scene);
  if (!scene.twoPlayer) return left;
  const right = dragGesture('y2')(hands, scene);
  const halfOf = new Map<number, Gesture>();
  return {
    down(touch) {
      const half = touch.x < scene.field.width / 2 ? left : right;
      halfOf.set(touch.id, half);
      half.down(touch);
    },
    move: (touch) => halfOf.get(touch.id)?.move?.(touch),
    up(touch) {
      halfOf.get(touch.id)?.up?.(touch);
      halfOf.delete(touch.id);
    },
  };
};
