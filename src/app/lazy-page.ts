import { createElement, lazy, useState, type ComponentType, type ReactNode } from 'react';

const GUARD_KEY = 'gamebar_reloaded';

/**
 * Reloads the page to pick up a new release, and says whether it did. This file's hashed URL
 * names the running release, so each gets one try per tab and no loop is possible.
 */
export function reloadOnce(): boolean {
  try {
    if (!navigator.onLine || sessionStorage.getItem(GUARD_KEY) === import.meta.url) return false;
    sessionStorage.setItem(GUARD_KEY, import.meta.url);
  } catch {
    return false;
  }
  location.reload();
  return true;
}

export class PageLoadError extends Error {}

export interface LazyPage {
  (): ReactNode;
  /** After this, showing the page does not suspend. */
  preload(): Promise<ComponentType>;
  isLoaded(): boolean;
}

/** A page in a chunk of its own: `lazyPage(() => import('./Shop'), 'Shop')`. */
export function lazyPage<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): LazyPage {
  let loaded: ComponentType | undefined;
  const preload = async (): Promise<ComponentType> => (loaded = (await load())[name]);
  const Awaited = lazy<ComponentType>(async () => {
    const asked = location.pathname;
    try {
      return { default: await preload() };
    } catch (cause) {
      // Someone who has moved on may be in the middle of a run.
      if (location.pathname === asked && reloadOnce()) await new Promise(() => {});
      throw new PageLoadError(`The code of ${name} did not load.`, { cause });
    }
  });
  function Page(): ReactNode {
    // Chosen once, as a change of component would mount the page again.
    const [chosen] = useState(() => loaded ?? Awaited);
    return createElement(chosen);
  }
  return Object.assign(Page, { preload, isLoaded: () => loaded !== undefined });
}
