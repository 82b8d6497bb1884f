import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { useLocation, type To } from 'react-router-dom';
import { isTwoPlayer, modeOf } from '#kit/contract/modes.ts';
import { useGame } from '../use-game';
import type { ChoosableLevel } from '#kit/levels/choosable.ts';

/** The levels that go with the current run. A two-player match has none. */
export function useLevels(): ChoosableLevel[] {
  const { game, atoms } = useGame();
  const mounted = useAtomValue(atoms.mounted);
  const setup = useAtomValue(atoms.setup);
  return useMemo(
    () =>
      mounted && setup && !isTwoPlayer(modeOf(game, setup.mode), setup.options)
        ? mounted.runtime.choosableLevels(mounted.playable, setup)
        : [],
    [game, mounted, setup],
  );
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
