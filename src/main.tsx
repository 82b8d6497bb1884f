import { StrictMode } from 'react';
import { BrowserRouter, parsePath } from 'react-router-dom';
import { App } from '#app/App.tsx';
import { mount } from '#app/mount.ts';
import { surviveTranslation } from '#lib/survive-translation.ts';
// The offline code shares this with the play page, and would otherwise fetch that page for it.
import '#lib/game-status.ts';
import { publicLink } from '#lib/public-link.ts';
import { routeOf, unescapeAddress } from '#lib/root-markup.ts';
import { SITE_ROOT } from '#lib/site-root.ts';
import '#ui/base.css';
import '#ui/prerender.css';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root element.');

const asked = location.pathname.slice(SITE_ROOT.length) + location.search + location.hash;
const address = unescapeAddress(asked);
const { pathname = '', search = '', hash = '' } = parsePath(address);
// The app knows each route by one address, whichever form the host has redirected it to.
const route = routeOf(pathname);
// A sentence's full stop is no part of a link, unless it ends text that someone may have typed.
const query = /[?&](seed|q)=[^&]*$/.test(search) ? search : search.replace(/\.{1,9}$/, '');
history.replaceState(history.state, '', location.origin + SITE_ROOT + route + query + hash);
// A host answers an escaped link with its not-found page, but the bare player has a page of its own.
if (address !== asked && route.startsWith('embed/')) location.replace(publicLink(address));

// In a transition, the page would lag behind the address: Deluxe, then Start, would start Classic.
const portal = (
  <StrictMode>
    <BrowserRouter basename={SITE_ROOT} useTransitions={false}>
      <App />
    </BrowserRouter>
  </StrictMode>
);
surviveTranslation(root);
void mount(root, portal, route);

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  window.addEventListener('load', () => {
    import('#app/offline/keep-offline.ts')
      .then(({ keepOffline }) => keepOffline())
      .catch((error: unknown) => console.warn('The site will not work offline:', error));
  });
}
