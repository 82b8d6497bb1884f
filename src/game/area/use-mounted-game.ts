import { useStore } from 'jotai';
import { useEffect, useState, type RefObject } from 'react';
import type { MountedGame } from '#kit/host/mount.ts';
import { reloadOnce } from '#lib/reload-once.ts';
import { LoadError } from '#lib/late.ts';
import { loadGame, type LoadedGame } from '../load-game';
import { useGame } from '../use-game';

type Element = RefObject<HTMLElement | null>;

/** Loads the game into the page for as long as the caller is there. Returns a way to try again. */
export function useMountedGame(areaRef: Element, surfaceRef: Element): () => void {
  const { game, bus, atoms, reset } = useGame();
  const store = useStore();
  const [retries, setRetries] = useState(0);

  useEffect(() => {
    const area = areaRef.current;
    const surface = surfaceRef.current;
    if (!area || !surface) return undefined;
    let handle: MountedGame | undefined;
    let left = false;

    const mount = (loaded: LoadedGame): void => {
      if (left) return;
      const { runtime, engine, playable } = loaded;
      handle = runtime.mountGame(engine, { game, playable, bus, area, surface });
      // For bots and tests outside the page. It hands out copies only.
      Object.assign(area, { inspectRun: () => handle?.inspect() });
      store.set(atoms.mounted, { ...loaded, handle });
    };
    const fail = (error: Error): void => {
      if (left) return;
      if (error instanceof LoadError) {
        if (reloadOnce()) return;
        // Browsers remember a failed import until the page is loaded again.
        if (retries > 0 && navigator.onLine) location.reload();
      }
      bus.emit('failed', error);
    };
    loadGame(game).then(mount).catch(fail);

    return () => {
      left = true;
      handle?.destroy();
      reset();
    };
  }, [game, bus, atoms, reset, store, areaRef, surfaceRef, retries]);

  return () => {
    store.set(atoms.failure, undefined);
    setRetries(retries + 1);
  };
}
