import { afterEach, beforeEach, vi } from 'vitest';

/** Replaces the browser's frame clock, in every test of a file, with one that is stepped by hand. */
export function handSteppedFrames() {
  const waiting = new Map();
  let now = 0;
  let lastId = 0;
  let spies = [];

  beforeEach(() => {
    spies = [
      vi.spyOn(performance, 'now').mockImplementation(() => now),
      vi.spyOn(window, 'cancelAnimationFrame').mockImplementation((id) => waiting.delete(id)),
      vi.spyOn(window, 'requestAnimationFrame').mockImplementation((callback) => {
        waiting.set(++lastId, callback);
        return lastId;
      }),
    ];
  });
  afterEach(() => {
    // Lets the engine fall asleep, or it would wait for ever on a frame of this clock.
    frames.step(2);
    for (const spy of spies) spy.mockRestore();
  });

  const frames = {
    step(count = 1, ms = 1000 / 60) {
      for (let frame = 0; frame < count; frame++) {
        now += ms;
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(now);
      }
    },
    /** Waits for sprites to be painted, then draws one frame in which no time passes. */
    async settle() {
      await new Promise((resolve) => setImmediate(resolve));
      frames.step(1, 0);
    },
    get isIdle() {
      return waiting.size === 0;
    },
  };
  return frames;
}
