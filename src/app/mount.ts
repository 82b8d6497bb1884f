import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { announceAppReady, PRERENDERED, STALE } from '../lib/prerendered';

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
export async function mount(
  root: HTMLElement,
  app: ReactNode,
  page: Promise<unknown>,
): Promise<void> {
  const showsPage = html.hasAttribute(PRERENDERED) && !html.matches(`[${STALE}~=route]`);
  const patience = new Promise((resolve) => showsPage || setTimeout(resolve, PAGE_WAIT_MS));
  // The page itself reports a chunk that did not load.
  const loaded = await Promise.race([page, patience]).then(
    () => true,
    () => false,
  );
  if (showsPage && loaded && !html.hasAttribute(STALE)) return hydrate(root, app);
  flushSync(() => createRoot(root).render(app));
  announceAppReady();
}
