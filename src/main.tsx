import { StrictMode } from 'react';
import { BrowserRouter, parsePath } from 'react-router-dom';
import { App } from '#app/App.tsx';
import { mount } from '#app/mount.ts';
import { surviveTranslation } from '#lib/survive-translation.ts';
// The offline code shares this with the play page, and would otherwise fetch that page for it.
import '#lib/game-status.ts';
import { findGame } from '#lib/games.ts';
import { publicLink } from '#lib/public-link.ts';
import { EMBED_FOLDER, routeOf, unescapeAddress } from '#lib/root-markup.ts';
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
// Without its slash, a reload of a game's link would lose the query on a host such as S3.
const shown = query && /^games\/.+\/$/.test(pathname) ? `${route}/` : route;
history.replaceState(history.state, '', location.origin + SITE_ROOT + shown + query + hash);

// In a transition, the page would lag behind the address: Deluxe, then Start, would start Classic.
const portal = (
  <StrictMode>
    <BrowserRouter basename={SITE_ROOT} useTransitions={false}>
      <App />
    </BrowserRouter>
  </StrictMode>
);
surviveTranslation(root);
if (route.startsWith(EMBED_FOLDER)) {
  // This is a host's not-found page, and a frame must not show the site in the player's place.
  const link = publicLink(address);
  const isMended = findGame(route.slice(EMBED_FOLDER.length)) && !link.endsWith(asked);
  location.replace(isMended ? link : publicLink(EMBED_FOLDER));
} else {
  void mount(root, portal, route);
}

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  window.addEventListener('load', () => {
    import('#app/offline/keep-offline.ts')
      .then(({ keepOffline }) => keepOffline())
      .catch((error: unknown) => console.warn('The site will not work offline:', error));
  });
}
