import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { announceAppReady, PRERENDERED, STALE } from '../lib/prerendered';
import { JumpBackIn, lazyPageAt } from './pages';

/** React keeps a spinner up for 300 ms at least, so a page that is cached is worth a short wait. */
const PAGE_WAIT_MS = 150;

const html = document.documentElement;

function hydrate(root: HTMLElement, app: ReactNode): void {
  // The build knows no sub-path, and hydration leaves attributes as they are.
  for (const link of root.querySelectorAll<HTMLAnchorElement>('a[href^="./"]')) {
    link.setAttribute('href', link.pathname + link.search + link.hash);
  }
  hydrateRoot(root, app);
}

/** Shows the app once its page's code is there: by hydration, if the markup is right as it is. */
export async function mount(root: HTMLElement, app: ReactNode, route: string): Promise<void> {
  const canHydrate = (): boolean => html.matches(`[${PRERENDERED}]:not([${STALE}])`);
  const showsPage = html.matches(`[${PRERENDERED}]:not([${STALE}~=route])`);
  const page = route === '' && !canHydrate() ? JumpBackIn : lazyPageAt(`/${route}`);
  const patience = new Promise((resolve) => showsPage || setTimeout(resolve, PAGE_WAIT_MS));
  // The page itself reports a chunk that did not load.
  const loaded = await Promise.race([Promise.resolve(page?.preload()), patience]).then(
    () => true,
    () => false,
  );
  if (loaded && canHydrate()) return hydrate(root, app);
  // First, since what is hidden cannot take the focus that a page gives it as it renders.
  html.removeAttribute(STALE);
  flushSync(() => createRoot(root).render(app));
  announceAppReady();
}
