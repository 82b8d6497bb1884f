/** Short enough to leave the game on screen its share of each frame. */
const SLICE_MS = 8;
/** Ends a slice even where the browser's clock is coarse or stands still. */
const MOST_STEPS = 400;

/** Unlike a timer, a message is neither delayed by 4 ms nor slowed in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    // Not null, which the journeys' LAG takes for React's scheduler and delays.
    port2.postMessage(undefined);
  });
}

/** Long work that yields wherever it may be paused, with a progress report if it has a new one. */
export type Work<Result, Report = never> = Generator<Report | undefined, Result, undefined>;

/**
 * Does long work a few milliseconds at a time, with input and drawing in between.
 * Gives undefined if it was cancelled.
 */
export async function runInSlices<Result, Report>(
  work: Work<Result, Report>,
  signal?: AbortSignal,
  afterSlice?: (latest: Report | undefined) => void,
): Promise<Result | undefined> {
  let latest: Report | undefined;
  try {
    for (await nextTask(); !signal?.aborted; await nextTask()) {
      const end = performance.now() + SLICE_MS;
      for (let step = 0; step < MOST_STEPS && performance.now() < end; step++) {
        const next = work.next();
        if (next.done) return next.value;
        latest = next.value ?? latest;
      }
      afterSlice?.(latest);
    }
    return undefined;
  } finally {
    // Runs the work's own `finally` blocks, which destroy its scenes.
    work.return(undefined as Result);
  }
}
