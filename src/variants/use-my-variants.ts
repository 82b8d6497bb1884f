import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { migratePresets, myVariantsStore } from './my-variants';
import type { Variant } from './format';

export function useMyVariants(): readonly Variant[] {
  const { variants } = useAtomValue(myVariantsStore.atom);
  useEffect(migratePresets, []);
  return variants;
}
