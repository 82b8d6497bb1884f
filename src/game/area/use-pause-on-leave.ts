import { useEffect } from 'react';
import { useGame } from '../use-game';

/**
 * React draws the next page in the background, and starts it again at each change of score or
 * tick. So a game that goes on without the focus, as a replay does, stops when a link is followed.
 */
export function usePauseOnLeave(): void {
  const { bus } = useGame();
  useEffect(() => {
    const { pathname } = location;
    const pauseIfLeaving = (): void => {
      if (location.pathname !== pathname) bus.emit('pause');
    };
    const listening = new AbortController();
    // By the time that a click reaches the window, the router has changed the address.
    window.addEventListener('click', pauseIfLeaving, { signal: listening.signal });
    window.addEventListener('popstate', pauseIfLeaving, { signal: listening.signal });
    return () => listening.abort();
  }, [bus]);
}
