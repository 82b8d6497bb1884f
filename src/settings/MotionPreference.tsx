import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { reducedMotionAtom } from '#device/device-store.ts';

/** Lets the style sheets follow the Reduce motion setting as they follow the system's. */
export function MotionPreference(): null {
  const reduced = useAtomValue(reducedMotionAtom);
  useEffect(
    () => void document.documentElement.toggleAttribute('data-reduced-motion', reduced),
    [reduced],
  );
  return null;
}
