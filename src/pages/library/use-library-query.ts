import { useEffect, useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import { libraryPath, type LibraryQuery } from '#catalogue/library-path.ts';
import { linkedScroll } from '#lib/linked-scroll.ts';
import { parseQuery } from './library-query';

/**
 * The library's state, mirrored in the URL. Safari limits how often the URL may change, and a held
 * key passes the limit, so the controls are driven by a copy.
 */
export function useLibraryQuery(): [LibraryQuery, (change: Partial<LibraryQuery>) => void] {
  const location = useLocation();
  const arrival = useNavigationType();
  const navigate = useNavigate();
  const [query, setQuery] = useState(() => parseQuery(location.search));
  const [seenLocation, setSeenLocation] = useState(location);

  if (location !== seenLocation) {
    setSeenLocation(location);
    // A replacement is the echo of our own edit; a link, Back or Forward brings a new query.
    if (arrival !== NavigationType.Replace) setQuery(parseQuery(location.search));
  }

  useEffect(() => {
    // Back to Games asks for a place of its own, which the layout has scrolled to.
    if (arrival !== NavigationType.Push || linkedScroll(location) > 0) return;
    const shelf = document.getElementById(location.hash.slice(1));
    if (shelf) shelf.scrollIntoView();
    else window.scrollTo(0, 0);
  }, [arrival, location]);

  function edit(change: Partial<LibraryQuery>): void {
    const next = { ...query, ...change };
    setQuery(next);
    try {
      void navigate(libraryPath(next), { replace: true });
    } catch {
      // The next edit brings the URL up to date.
    }
  }

  return [query, edit];
}
