import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { PlayPage } from './pages';

/** Lets the page's own pictures arrive and be painted first. */
const DELAY_MS = 800;

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

/** Says whether it worked. The play page reports a fault, if it is still there by then. */
async function prefetch(gameId?: string): Promise<boolean> {
  if (!navigator.onLine) return false;
  try {
    const { prefetchGames } = await import('#game/prefetch.ts');
    await Promise.all([PlayPage.load(), prefetchGames(gameId)]);
    return true;
  } catch {
    return false;
  }
}

function onIntent({ target }: Event): void {
  const link = target instanceof Element ? target.closest('a') : null;
  const gameId = link && /\/games\/([\w-]+)$/.exec(link.pathname)?.[1];
  if (gameId) void prefetch(gameId);
}

/** Fetches the games while Home or the library is idle, and at once a game that is pointed at. */
export function usePrefetch(): void {
  const listsGames = ['/', '/games'].includes(useLocation().pathname);
  useEffect(() => {
    if (!listsGames || !import.meta.env.PROD || savesData()) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const start = (): void => {
      // With every game ready, pointing at one has nothing left to do.
      if (!signal.aborted) void prefetch().then((done) => done && listening.abort());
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
  }, [listsGames]);
}
