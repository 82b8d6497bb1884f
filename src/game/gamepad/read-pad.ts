import type { PadButton } from '#kit/contract/controls.ts';

export type Pressable = PadButton | 'start' | 'select';

/** Button numbers in the standard layout. The triggers double as the bumpers. */
const BUTTONS: Readonly<Record<Pressable, readonly number[]>> = {
  a: [0],
  b: [1],
  x: [2],
  y: [3],
  lb: [4, 6],
  rb: [5, 7],
  select: [8],
  start: [9],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
};

/** A stick must go further to press a direction than to hold it, so that it cannot chatter. */
const PRESS_TILT = 0.55;
const HOLD_TILT = 0.35;

/** What is down on a gamepad now, given what was down at the last look. */
export function readPad(pad: Gamepad, before: ReadonlySet<Pressable>): Set<Pressable> {
  const [across = 0, down = 0] = pad.axes;
  const tilts: Partial<Record<Pressable, number>> = {
    left: -across,
    right: across,
    up: -down,
    down,
  };
  const names = Object.keys(BUTTONS) as Pressable[];
  return new Set(
    names.filter(
      (name) =>
        BUTTONS[name].some((index) => pad.buttons[index]?.pressed) ||
        (tilts[name] ?? 0) > (before.has(name) ? HOLD_TILT : PRESS_TILT),
    ),
  );
}

/**
 * Leaves out whatever the browser knows no layout for, such as a virtual joystick or a headset.
 * The API is missing on a plain HTTP page in some browsers, and throws where it is forbidden.
 */
export function connectedPads(): Gamepad[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => pad !== null && pad.mapping !== '');
  } catch {
    return [];
  }
}
