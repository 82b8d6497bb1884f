import { useAtomValue, useStore } from 'jotai';
import { useEffect, useState } from 'react';
import { loadSkin } from '#kit/look/load-skin.ts';
import type { Look } from '#kit/look/look.ts';
import type { Skin } from '#kit/look/skin.ts';
import { useGame } from '#game/use-game.ts';
import { failedToLoad, warnUnloaded } from '#lib/late.ts';

/** Dresses the run in progress in a look. The next run's plan needs the result. */
export function useSkin(look: Look | undefined): Skin | undefined {
  const { bus, atoms } = useGame();
  const store = useStore();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const [skin, setSkin] = useState<Skin>();

  useEffect(() => {
    if (!playable) return undefined;
    let isWanted = true;
    function wear(next?: Skin): void {
      if (!isWanted) return;
      setSkin(next);
      if (next !== store.get(atoms.skin)) bus.emit('reskin', next);
    }
    if (look) loadSkin(playable, look).catch(failedToLoad).then(wear, warnUnloaded);
    else wear();
    return () => void (isWanted = false);
  }, [playable, look, bus, store, atoms]);
  return skin;
}
