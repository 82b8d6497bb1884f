import { dragGesture, type GestureFactory } from '../kit/input/gestures';

/** The first finger only steers. The mouse's button, or any further finger, fires. */
export const invadersGesture: GestureFactory = (hands, scene) => {
  const drag = dragGesture('x')(hands, scene);
  const triggers = new Set<number>();
  let steerer: number | undefined;
  return {
    hover: (touch) => drag.hover?.(touch),
    down(touch) {
      if (touch.isMouse || steerer !== undefined) {
        triggers.add(touch.id);
        hands.hold('fire', true);
      }
      steerer ??= touch.id;
      if (touch.id === steerer) drag.down(touch);
    },
    move(touch) {
      if (touch.id === steerer) drag.move?.(touch);
    },
    up(touch) {
      if (triggers.delete(touch.id) && triggers.size === 0) hands.hold('fire', false);
      if (touch.id !== steerer) return;
      steerer = undefined;
      drag.up?.(touch);
    },
  };
};
