/** Short enough to leave the game on screen its share of each frame. */
const SLICE_MS = 8;
/** Ends a slice even where the browser's clock is coarse or stands still. */
const MOST_STEPS = 400;

/** Unlike a timer, a message is neither delayed by 4 ms nor slowed in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Does long work a few milliseconds at a time, with input and drawing in between. */
export async function runInSlices(
  work: Generator<void, void>,
  signal: AbortSignal,
  afterSlice?: () => void,
): Promise<void> {
  try {
    for (await nextTask(); !signal.aborted; await nextTask()) {
      const end = performance.now() + SLICE_MS;
      for (let step = 0; step < MOST_STEPS && performance.now() < end; step++) {
        if (work.next().done) return;
      }
      afterSlice?.();
    }
  } finally {
    work.return();
  }
}
