import { useSyncExternalStore } from 'react';

const subscribe = (): (() => void) => () => {};

/**
 * False in the build and while its markup is hydrated, and true ever after. For what the build
 * cannot know, such as the date, the device or a random draw.
 */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
