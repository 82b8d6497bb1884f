import { hasAttention } from '#lib/frame.ts';
import { connectedPads, readPad, type Pressable } from './read-pad';

type Listener = (pad: number, button: Pressable) => void;

/** Reports each change, polling only while a pad is connected. Returns what is down, by pad. */
export function pollPads(
  signal: AbortSignal,
  press: Listener,
  release?: Listener,
): Map<number, ReadonlySet<Pressable>> {
  const down = new Map<number, ReadonlySet<Pressable>>();
  let frame = 0;

  function poll(): void {
    const pads = connectedPads();
    frame = pads.length > 0 ? requestAnimationFrame(poll) : 0;
    for (const pad of pads) {
      // The press that wakes a pad, or that opened this page, is not a command.
      const before = down.get(pad.index) ?? readPad(pad, new Set());
      const now = readPad(pad, before);
      down.set(pad.index, now);
      for (const button of before) if (!now.has(button)) release?.(pad.index, button);
      for (const button of now) if (!before.has(button) && hasAttention()) press(pad.index, button);
    }
  }

  window.addEventListener('gamepadconnected', () => frame || poll(), { signal });
  signal.addEventListener('abort', () => cancelAnimationFrame(frame));
  poll();
  return down;
}
