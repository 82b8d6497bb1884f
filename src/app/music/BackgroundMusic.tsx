import { useAtomValue, useStore } from 'jotai';
import { useEffect } from 'react';
import { musicAtom, musicVolumeAtom } from '#device/device-store.ts';
import { late, warnUnloaded } from '#lib/late.ts';

const player = late(() => import('./player'));

/** Plays while its setting is on. */
export function BackgroundMusic(): null {
  const wanted = useAtomValue(musicAtom);
  const store = useStore();
  useEffect(() => {
    if (!wanted) return undefined;
    let cancelled = false;
    const stops: (() => void)[] = [];
    player
      .load()
      .then(({ startMusic, setMusicVolume }) => {
        if (cancelled) return;
        const followVolume = (): void => setMusicVolume(store.get(musicVolumeAtom) / 100);
        followVolume();
        stops.push(startMusic(), store.sub(musicVolumeAtom, followVolume));
      })
      .catch(warnUnloaded);
    return () => {
      cancelled = true;
      for (const stop of stops) stop();
    };
  }, [wanted, store]);
  return null;
}
