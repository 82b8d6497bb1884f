import { dragGesture, type GestureFactory } from '../kit/input/gestures';

/** The finger that moves only steers. The mouse's button, or a finger added to that one, fires. */
export const invadersGesture: GestureFactory = (hands, scene) => {
  const drag = dragGesture('x')(hands, scene);
  const triggers = new Set<number>();
  const holdFire = (): void => hands.hold('fire', triggers.size > 0);
  return {
    hover: (touch) => drag.hover?.(touch),
    down(touch) {
      const isTrigger = touch.isMouse || drag.contacts.steering !== undefined;
      drag.down(touch);
      if (!isTrigger) return;
      triggers.add(touch.id);
      holdFire();
    },
    move(touch) {
      drag.move?.(touch);
      const steers = !touch.isMouse && drag.contacts.steering === touch.id;
      if (steers && triggers.delete(touch.id)) holdFire();
    },
    up(touch) {
      if (triggers.delete(touch.id)) holdFire();
      drag.up?.(touch);
    },
  };
};
