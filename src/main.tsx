import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/App';
import { routeOf } from './app/root-markup';
import { SITE_ROOT } from './app/site-root';
import './ui/base.css';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root element.');

// The app knows each route by one address, whichever form the host has redirected it to.
const route = routeOf(location.pathname.slice(SITE_ROOT.length));
history.replaceState(
  history.state,
  '',
  location.origin + SITE_ROOT + route + location.search + location.hash,
);

createRoot(root).render(
  <StrictMode>
    <BrowserRouter basename={SITE_ROOT}>
      <App />
    </BrowserRouter>
  </StrictMode>,
);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  window.addEventListener('load', () => {
    import('./offline/keep-offline')
      .then(({ keepOffline }) => keepOffline())
      .catch((error: unknown) => console.warn('GameBAR will not work offline:', error));
  });
}
