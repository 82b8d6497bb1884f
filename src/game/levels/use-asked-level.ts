import { useAtomValue } from 'jotai';
import { useEffect, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { pickMode } from '#kit/contract/modes.ts';
import { useGame } from '../use-game';
import type { OpenedVariant } from '#variants/variant.ts';
import { warnUnloaded } from '../menu/warn-unloaded';
import type * as Chunk from '../menu/ways-chunk';

let loaded: typeof Chunk | undefined;

/** Fetched only once there is a level. `null` if it did not arrive. */
export function useLevelChunk(level: number | undefined): typeof Chunk | null | undefined {
  const [chunk, setChunk] = useState<typeof Chunk | null | undefined>(loaded);
  useEffect(() => {
    if (!level) return;
    import('../menu/ways-chunk').then(
      (arrived) => setChunk((loaded = arrived)),
      () => {
        warnUnloaded();
        setChunk(null);
      },
    );
  }, [level]);
  return loaded ?? chunk;
}

/** The level that `?level=` names, once the game has loaded. One that it lacks is ignored. */
export function useAskedLevel(variant: OpenedVariant | undefined): number | 'pending' | undefined {
  const { game, atoms } = useGame();
  const mounted = useAtomValue(atoms.mounted);
  const [params] = useSearchParams();
  const asked = Number(params.get('level'));
  const mode = pickMode(game, params.get('mode'));
  const chunk = useLevelChunk(asked);
  return useMemo(() => {
    if (!asked || chunk === null) return undefined;
    if (!mounted || !chunk) return 'pending';
    const { runtime, playable } = mounted;
    const setup = runtime.setupFor(game, playable, { mode, ...variant, seed: 'levels' });
    return chunk.choosableLevels(playable, setup).find(({ number }) => number === asked)?.number;
  }, [game, mounted, chunk, asked, mode, variant]);
}
