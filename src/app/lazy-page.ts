import { createElement, type ComponentType, type ReactNode } from 'react';

/** Shows nothing until it is loaded. The layout sees to that: see `usePageCode`. */
export interface LazyPage {
  (): ReactNode;
  load(): Promise<unknown>;
  isLoaded(): boolean;
}

/**
 * A page in a chunk of its own: `lazyPage(() => import('./Shop'), 'Shop')`. React's `lazy` would
 * keep a spinner up for 300 ms at least, however soon the chunk arrived.
 */
export function lazyPage<Name extends string>(
  importChunk: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): LazyPage {
  let loaded: ComponentType | undefined;
  const Page = (): ReactNode => loaded && createElement(loaded);
  return Object.assign(Page, {
    load: async () => (loaded = (await importChunk())[name]),
    isLoaded: () => loaded !== undefined,
  });
}
