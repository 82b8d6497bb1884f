import { useSyncExternalStore } from 'react';
import { localDay, type Day } from './days';

const CHECK_EVERY_MS = 60_000;

function subscribe(check: () => void): () => void {
  const timer = setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', check);
  return () => {
    clearInterval(timer);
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
