import { useAtomValue } from 'jotai';
import { useLayoutEffect } from 'react';
import { effectsVolumeAtom, mutedAtom, reducedMotionAtom } from '#device/device-store.ts';
import { useMediaQuery } from '#ui/use-media-query.ts';
import { useControls } from '../use-controls';
import { useGame } from '../use-game';

/** Passes this device's preferences on to the game. */
export function usePlayerSettings(): void {
  const { bus, atoms } = useGame();
  const mounted = useAtomValue(atoms.mounted);
  const { actions } = useControls().controls;
  const muted = useAtomValue(mutedAtom);
  const level = useAtomValue(effectsVolumeAtom);
  const systemReduces = useMediaQuery('(prefers-reduced-motion: reduce)');
  const reducedMotion = useAtomValue(reducedMotionAtom) || systemReduces;

  useLayoutEffect(() => {
    if (!mounted) return;
    const keys = Object.fromEntries(actions.map((action) => [action.id, action.keys]));
    bus.emit('configure', { keys, reducedMotion, volume: muted ? 0 : level / 100 });
  }, [bus, mounted, actions, muted, level, reducedMotion]);
}
