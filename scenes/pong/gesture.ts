import { dragGesture, type Gesture, type GestureFactory } from '../kit/input/gestures';
import { clamp } from '../kit/run/maths';
import type { PongScene } from './scene';

/** With two players, a touch belongs to the half on which it began, wherever it then strays. */
export const pongGesture: GestureFactory<PongScene> = (hands, scene) => {
  if (!scene.twoPlayer) return dragGesture('y')(hands, scene);
  const axisOf = new Map<number, string>();
  const move: Gesture['down'] = ({ id, y }) => {
    const axis = axisOf.get(id);
    // The first finger on a half keeps its paddle, so a resting palm cannot snatch it.
    const owner = [...axisOf.keys()].find((finger) => axisOf.get(finger) === axis);
    if (axis && owner === id) hands.aim(axis, clamp(y, 0, scene.tuning.fieldHeight));
  };
  return {
    down(touch) {
      axisOf.set(touch.id, touch.x < scene.field.width / 2 ? 'y' : 'y2');
      move(touch);
    },
    move,
    up: ({ id }) => void axisOf.delete(id),
  };
};
