import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { useLocation, useSearchParams, type To } from 'react-router-dom';
import { pickMode } from '../../../../scenes/kit/contract/modes';
import { useGame } from '../../../game/use-game';
import type { OpenedVariant } from '../../../runs/variant';
import { choosableLevels, type ChoosableLevel } from './choosable-levels';

/** The levels that go with the current run. */
export function useLevels(): ChoosableLevel[] {
  const { atoms } = useGame();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const setup = useAtomValue(atoms.setup);
  return useMemo(
    () => (playable && setup ? choosableLevels(playable, setup) : []),
    [playable, setup],
  );
}

/** The level that `?level=` names, once the game has loaded. One that it lacks is ignored. */
export function useAskedLevel(variant: OpenedVariant | undefined): number | 'pending' | undefined {
  const { game, atoms } = useGame();
  const mounted = useAtomValue(atoms.mounted);
  const [params] = useSearchParams();
  const asked = Number(params.get('level'));
  const mode = pickMode(game, params.get('mode'));
  return useMemo(() => {
    if (!asked) return undefined;
    if (!mounted) return 'pending';
    const { runtime, playable } = mounted;
    const setup = runtime.setupFor(game, playable, { mode, ...variant, seed: 'levels' });
    return choosableLevels(playable, setup).find(({ number }) => number === asked)?.number;
  }, [game, mounted, asked, mode, variant]);
}

/** This address with another level, or with none for the whole run. */
export function useLevelAddress(): (level?: number) => To {
  const { search, hash } = useLocation();
  return (level) => {
    const params = new URLSearchParams(search);
    if (level) params.set('level', String(level));
    else params.delete('level');
    return { search: params.toString(), hash };
  };
}
