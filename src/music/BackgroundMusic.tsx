import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { useAuth } from '../account/AuthProvider';
import { musicAtom } from '../device/device-store';

/** Plays while its setting is on. A visitor has no Settings to turn it off in, so gets none. */
export function BackgroundMusic(): null {
  const signedIn = useAuth().user !== null;
  const wanted = useAtomValue(musicAtom) && signedIn;
  useEffect(() => {
    if (!wanted) return undefined;
    let cancelled = false;
    let stop: (() => void) | undefined;
    import('./player')
      .then(({ startMusic }) => {
        if (!cancelled) stop = startMusic();
      })
      .catch(console.warn);
    return () => {
      cancelled = true;
      stop?.();
    };
  }, [wanted]);
  return null;
}
