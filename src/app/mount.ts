import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { PRERENDERED, STALE } from '#lib/prerendered.ts';
import { lazyPageAt } from './pages';

const html = document.documentElement;

function hydrate(root: HTMLElement, app: ReactNode): void {
  // The build knows no sub-path, and hydration leaves attributes as they are.
  for (const link of root.querySelectorAll<HTMLAnchorElement>('a[href^="./"]')) {
    link.setAttribute('href', link.pathname + link.search + link.hash);
  }
  // At once, so that the address cannot change in between.
  flushSync(() => hydrateRoot(root, app));
}

/** Shows the app: by hydration, if the markup is right as it is. */
export async function mount(root: HTMLElement, app: ReactNode, route: string): Promise<void> {
  const page = lazyPageAt(`/${route}`);
  // A first visit to Home has nothing to jump back in to, and so needs no chunk.
  const canHydrate = (): boolean =>
    html.matches(`[${PRERENDERED}]:not([${STALE}])`) && (route === '' || page.isLoaded());
  const showsPage = html.matches(`[${PRERENDERED}]:not([${STALE}~=route])`);
  // The markup is better to look at than a spinner. The layout reports a chunk that did not load.
  if (showsPage && !canHydrate()) await page.load().catch(() => {});
  if (canHydrate()) return hydrate(root, app);
  // First, since what is hidden cannot take the focus that a page gives it as it renders.
  html.removeAttribute(STALE);
  flushSync(() => createRoot(root).render(app));
}
