import { useEffect } from 'react';

/** Lets the page's own pictures arrive and be painted first. */
const DELAY_MS = 800;

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

/** A prefetch that fails says nothing: the play page reports the fault if it is still there. */
function prefetch(gameId?: string): void {
  if (!navigator.onLine) return;
  import('../play/session/warm-up').then(({ warmUp }) => warmUp(gameId)).catch(() => {});
}

function onIntent({ target }: Event): void {
  const link = target instanceof Element ? target.closest('a') : null;
  const gameId = link && /\/games\/([\w-]+)$/.exec(link.pathname)?.[1];
  if (gameId) prefetch(gameId);
}

/** Gets games ready while the caller's page is idle, and first of all one that is pointed at. */
export function usePrefetch(): void {
  useEffect(() => {
    if (!import.meta.env.PROD || savesData()) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const start = (): void => {
      if (!signal.aborted) prefetch();
    };
    // Safari has no idle callbacks.
    const timer = setTimeout(() => (window.requestIdleCallback ?? setTimeout)(start), DELAY_MS);
    for (const type of ['pointerover', 'focusin']) {
      document.addEventListener(type, onIntent, { signal });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
}
