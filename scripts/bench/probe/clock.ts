// Takes over the page's frames. They pass through untouched until `freeze()`.
const TICK_MS = 1000 / 60;

const realFrame = requestAnimationFrame.bind(window);
export const realNow = performance.now.bind(performance);

const waiting = new Map<number, FrameRequestCallback>();
const watchers = new Set<() => void>();
let lastId = 0;
let frozenAt: number | undefined;
let offset = 0;
let isRequested = false;

/** How many frame callbacks the page has run. */
export let callbacks = 0;

function flush(time: number): void {
  for (const [id, callback] of Array.from(waiting)) {
    if (!waiting.delete(id)) continue;
    callbacks++;
    callback(time);
  }
  for (const watcher of watchers) watcher();
}

function request(): void {
  if (isRequested || frozenAt !== undefined || waiting.size === 0) return;
  isRequested = true;
  realFrame((time) => {
    isRequested = false;
    if (frozenAt === undefined) flush(time + offset);
  });
}

performance.now = () => frozenAt ?? realNow() + offset;
window.cancelAnimationFrame = (id) => void waiting.delete(id);
window.requestAnimationFrame = (callback) => {
  waiting.set(++lastId, callback);
  request();
  return lastId;
};

export function freeze(): void {
  frozenAt ??= Math.ceil(performance.now());
}

export function thaw(): void {
  offset = performance.now() - realNow();
  frozenAt = undefined;
  request();
}

/** One frame of a frozen page, as long as that many ticks. */
export function step(ticks: number): void {
  frozenAt = performance.now() + ticks * TICK_MS;
  flush(frozenAt);
}

/** Calls `look` at the end of each frame, while the canvas can be read, until it has an answer. */
export function afterFrames<Answer>(look: () => Answer | undefined): Promise<Answer> {
  return new Promise((resolve) => {
    const watcher = (): void => {
      const answer = look();
      if (answer === undefined) return;
      watchers.delete(watcher);
      resolve(answer);
    };
    watchers.add(watcher);
  });
}

/** Runs `work` in each of the browser's own next frames. */
export function inRealFrames(count: number, work: () => void): Promise<void> {
  return new Promise((resolve) => {
    const frame = (): void => {
      work();
      if (--count > 0) realFrame(frame);
      else resolve();
    };
    realFrame(frame);
  });
}

const channel = new MessageChannel();
const turns: (() => void)[] = [];
channel.port1.onmessage = () => turns.shift()?.();

/** Lets the tasks that are already queued run, such as React's. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    turns.push(resolve);
    channel.port2.postMessage(0);
  });
}
