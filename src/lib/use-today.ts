import { useSyncExternalStore } from 'react';
import { localDay, type Day } from './days';

/** A timer can sleep with the device, and the clock can be set, so it is never trusted for long. */
const CHECK_EVERY_MS = 60_000;

function subscribe(check: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  (function checkAndWait(): void {
    check();
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    timer = setTimeout(checkAndWait, Math.min(untilMidnight, CHECK_EVERY_MS));
  })();
  document.addEventListener('visibilitychange', check);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', check);
  };
}

/**
 * The player's date, which moves on when a page is left open past midnight. It is a stand-in until
 * `useHydrated()`, so show nothing of it before then.
 */
export function useToday(): Day {
  return useSyncExternalStore(
    subscribe,
    () => localDay(Date.now()),
    () => '1970-01-01',
  );
}
