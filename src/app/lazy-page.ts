import { createElement, type ComponentType, type ReactNode } from 'react';
import { late } from '#lib/late.ts';

/** Shows nothing until it is loaded. The layout sees to that: see `usePageCode`. */
export interface LazyPage {
  (): ReactNode;
  load(): Promise<unknown>;
  isLoaded(): boolean;
}

/** A page in a chunk of its own: `lazyPage(() => import('./Shop'), 'Shop')`. */
export function lazyPage<Name extends string>(
  importChunk: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): LazyPage {
  const { load, loaded } = late(importChunk);
  function Page(): ReactNode {
    const page = loaded()?.[name];
    return page && createElement(page);
  }
  return Object.assign(Page, { load, isLoaded: () => loaded() !== undefined });
}
