import { startTransition, useLayoutEffect, useState, type ReactNode } from 'react';
// The history that BrowserRouter uses, which has no stable name.
import { Router, UNSAFE_createBrowserHistory as createHistory } from 'react-router-dom';
import { lazyPageAt, PlayPage } from './pages';
import { SITE_ROOT } from '../lib/site-root';

function isAtHand(pathname: string): boolean {
  return PlayPage.isLoaded() && lazyPageAt(pathname.slice(SITE_ROOT.length - 1)) === PlayPage;
}

/**
 * Like BrowserRouter, it keeps the old page up while a new one is fetched and rendered. A game that
 * is at hand opens within the click instead, with no frames spent on the page that it replaces.
 */
export function PortalRouter({ children }: { children: ReactNode }): ReactNode {
  const [history] = useState(() => createHistory({ v5Compat: true }));
  const [place, setPlace] = useState({ action: history.action, location: history.location });

  useLayoutEffect(
    () =>
      history.listen((next) => {
        if (isAtHand(next.location.pathname)) setPlace(next);
        else startTransition(() => setPlace(next));
      }),
    [history],
  );

  return (
    <Router
      basename={SITE_ROOT}
      navigator={history}
      location={place.location}
      navigationType={place.action}
    >
      {children}
    </Router>
  );
}
