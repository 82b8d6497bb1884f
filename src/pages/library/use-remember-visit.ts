import { useLayoutEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { rememberLibraryVisit } from '#catalogue/library-visit.ts';

/** Notes how the library is left, for Back to Games. */
export function useRememberVisit(): void {
  const { search } = useLocation();
  // A layout effect, so that the next page has not yet changed the scroll.
  useLayoutEffect(() => {
    const remember = (): void => rememberLibraryVisit({ search, scrollY: window.scrollY });
    window.addEventListener('pagehide', remember);
    return () => {
      window.removeEventListener('pagehide', remember);
      remember();
    };
  }, [search]);
}
