import { createElement, lazy, useState, type ComponentType, type ReactNode } from 'react';
import { reloadOnce } from '../lib/reload-once';

export class PageLoadError extends Error {}

export interface LazyPage {
  (): ReactNode;
  /** After this, showing the page does not suspend. */
  preload(): Promise<ComponentType>;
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
  return Object.assign(Page, { preload });
}
