import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';
import { linkedScroll } from '#lib/linked-scroll.ts';

/**
 * Does for a route change what a browser does for a page load: a new page starts at its top, Back
 * returns to where the reader was, and the keyboard starts from the new content.
 */
export function usePageArrival(main: RefObject<HTMLElement | null>, isShown: boolean): void {
  const location = useLocation();
  const { key, pathname } = location;
  const linkedY = linkedScroll(location);
  const shownPath = useRef(pathname);
  const scrolls = useRef(new Map<string, number>());

  useLayoutEffect(() => {
    const isNewPage = shownPath.current !== pathname;
    if (isNewPage) shownPath.current = isShown ? pathname : '';
    if (!isShown) return undefined;
    if (isNewPage) {
      window.scrollTo(0, scrolls.current.get(key) ?? linkedY);
      // A page that placed the focus itself knows better.
      if (!main.current?.contains(document.activeElement)) {
        main.current?.focus({ preventScroll: true });
      }
    }
    const entry: unknown = history.state;
    const remember = (): void => {
      // The browser scrolls for the next history entry before React has shown it.
      if (history.state === entry) scrolls.current.set(key, window.scrollY);
    };
    remember();
    window.addEventListener('scroll', remember, { passive: true });
    return () => window.removeEventListener('scroll', remember);
  }, [key, pathname, linkedY, main, isShown]);
}
