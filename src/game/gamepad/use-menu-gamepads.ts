import { useEffect, type RefObject } from 'react';
import { pollPads } from './poll-pads';
import { steerMenu } from './steer-menu';

/** Works the controls of a page that has no game area. */
export function useMenuGamepads(page: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const listening = new AbortController();
    pollPads(listening.signal, (_pad, button) => page.current && steerMenu(page.current, button));
    return () => listening.abort();
  }, [page]);
}
