import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/App';
import { lazyPageAt } from './app/pages';
import { routeOf } from './lib/root-markup';
import { SITE_ROOT } from './lib/site-root';
import './ui/base.css';

/** React keeps a spinner up for 300 ms at least, so a page that is cached is worth a short wait. */
const PAGE_WAIT_MS = 150;

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root element.');

// The app knows each route by one address, whichever form the host has redirected it to.
const route = routeOf(location.pathname.slice(SITE_ROOT.length));
history.replaceState(
  history.state,
  '',
  location.origin + SITE_ROOT + route + location.search + location.hash,
);

const portal = (
  <StrictMode>
    <BrowserRouter basename={SITE_ROOT}>
      <App />
    </BrowserRouter>
  </StrictMode>
);
const render = (): void => createRoot(root).render(portal);
const page = lazyPageAt(`/${route}`)?.preload();
if (page) {
  const patience = new Promise((resolve) => setTimeout(resolve, PAGE_WAIT_MS));
  // The page itself reports a chunk that did not load.
  Promise.race([page, patience]).then(render, render);
} else {
  render();
}

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  window.addEventListener('load', () => {
    import('./app/offline/keep-offline')
      .then(({ keepOffline }) => keepOffline())
      .catch((error: unknown) => console.warn('GameBAR will not work offline:', error));
  });
}
