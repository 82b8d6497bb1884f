import { useAtomValue } from 'jotai';
import { useLayoutEffect } from 'react';
import { mutedAtom } from '../../device/device-store';
import { useMediaQuery } from '../../ui/use-media-query';
import { useGame } from '../session/use-game';

/** Passes this device's preferences on to the game. */
export function usePlayerSettings(): void {
  const { bus, atoms } = useGame();
  const mounted = useAtomValue(atoms.mounted);
  const muted = useAtomValue(mutedAtom);
  const reducedMotion = useMediaQuery('(prefers-reduced-motion: reduce)');

  useLayoutEffect(() => {
    if (mounted) bus.emit('configure', { volume: muted ? 0 : 1, reducedMotion });
  }, [bus, mounted, muted, reducedMotion]);
}
