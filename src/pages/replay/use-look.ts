import { useEffect, useState } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { loadLook, type Run } from '#game/run/resolve.ts';
import { SITE_RESOLVER } from '#game/run/site-resolver.ts';
import { warnUnloaded } from '#lib/late.ts';
import type { Replay } from '#runs/replay/codec.ts';

type Loaded = Pick<Run, 'look' | 'skin'>;
const STOCK: Loaded = {};

/** The look that a replay carries. Gives nothing until it is ready. */
export function useLook(
  game: GameEntry,
  playable: Playable | undefined,
  replay: Replay,
): Loaded | undefined {
  const [loaded, setLoaded] = useState(replay.look ? undefined : STOCK);
  useEffect(() => {
    if (!playable || !replay.look) return;
    loadLook(game, { playable }, replay, SITE_RESOLVER).then(setLoaded, (error: unknown) => {
      setLoaded(STOCK);
      warnUnloaded(error);
    });
  }, [game, playable, replay]);
  return loaded;
}
