import { afterFrames, callbacks, inRealFrames, nextTask, realNow } from './clock';
import { commits } from './commits';
import { graphics, readPicture } from './graphics';
import { findButton, inspect, state } from './player';

let lastInputAt = 0;
for (const type of ['click', 'keydown']) {
  addEventListener(type, ({ timeStamp }) => (lastInputAt = timeStamp), true);
}

/** When a frame is next on a canvas in the page: drawn, finished by the GPU, and not blank. */
export function nextPicture(): Promise<number> {
  let before = graphics.draws;
  return afterFrames(() => {
    const drew = graphics.draws > before;
    before = graphics.draws;
    return drew && readPicture(1).some(Boolean) ? realNow() : undefined;
  });
}

/** When the document is first as `isSo` wants it. */
function until(isSo: () => boolean): Promise<number> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!isSo()) return;
      changes.disconnect();
      resolve(realNow());
    };
    const changes = new MutationObserver(look);
    changes.observe(document, { subtree: true, childList: true, attributeFilter: ['data-state'] });
    look();
  });
}

/** When there is a picture and, on GameBAR, the game area has the wanted state. */
export async function ready(wanted?: string): Promise<number> {
  const reached = wanted ? until(() => state() === wanted) : 0;
  return Math.max(...(await Promise.all([nextPicture(), reached])));
}

const nextClick = (): Promise<unknown> =>
  new Promise((resolve) => addEventListener('click', resolve, { once: true }));

/** The time from the next click until `ready`. */
export async function clickToReady(wanted?: string): Promise<number> {
  await nextClick();
  return (await ready(wanted)) - lastInputAt;
}

/** The time from the next click until the browser has painted a frame with Start Game in it. */
export async function clickToMenu(): Promise<number> {
  await nextClick();
  await until(() => findButton('Start Game') !== undefined);
  await inRealFrames(1, () => {});
  await nextTask();
  return realNow() - lastInputAt;
}

/** The time from the next key to the end of the frame whose tick took it. */
export async function keyToPicture(): Promise<number> {
  const logged = (): number => inspect()?.recording.log.input.length ?? 0;
  const before = logged();
  await afterFrames(() => (logged() > before ? readPicture(1) : undefined));
  return realNow() - lastInputAt;
}

/** The time from the next key until a picture of a run that has begun again. */
export async function keyToNewRun(): Promise<number> {
  const ticks = (): number => inspect()?.recording.ticks ?? 0;
  const before = ticks();
  await afterFrames(() => (ticks() < before ? readPicture(1) : undefined));
  return realNow() - lastInputAt;
}

export interface Paint {
  readonly firstMs: number;
  readonly largestMs: number;
  readonly shift: number;
}

export async function paint(): Promise<Paint> {
  const entries = <Entry>(type: string): Entry[] => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords() as Entry[];
  };
  await inRealFrames(2, () => {});
  return {
    firstMs: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN,
    largestMs: entries<PerformanceEntry>('largest-contentful-paint').at(-1)?.startTime ?? NaN,
    shift: entries<{ value: number }>('layout-shift').reduce((sum, { value }) => sum + value, 0),
  };
}

/** Frame callbacks, draws, commits, ticks and running animations over that many frames. */
export async function activity(frames: number): Promise<number> {
  const total = (): number =>
    callbacks + graphics.draws + commits.all + (inspect()?.recording.ticks ?? 0);
  const before = total();
  await inRealFrames(frames, () => {});
  await nextTask();
  const moving = document.getAnimations().filter(({ playState }) => playState === 'running');
  return total() - before + moving.length;
}
