import { getDefaultStore } from 'jotai';
import { gameStatusAtom } from '#lib/game-status.ts';

const QUIET_MS = 1000;

export function fetchedUrls(): string[] {
  return performance.getEntriesByType('resource').map(({ name }) => name);
}

function isLoading(): boolean {
  return (
    getDefaultStore().get(gameStatusAtom) === 'loading' ||
    document.querySelector('[role="progressbar"]:not([aria-valuenow])') !== null ||
    [...document.images].some((image) => !image.complete && image.loading !== 'lazy')
  );
}

/** Waits until the page and its game are up, nothing more is arriving, and the browser is idle. */
export async function pageSettled(): Promise<void> {
  let before: number;
  do {
    before = fetchedUrls().length;
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    // Safari has no idle callbacks.
    if ('requestIdleCallback' in window) {
      await new Promise((resolve) => requestIdleCallback(resolve, { timeout: QUIET_MS }));
    }
  } while (isLoading() || fetchedUrls().length > before);
}
