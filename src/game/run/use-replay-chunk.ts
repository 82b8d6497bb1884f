import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { showNotice } from '#lib/notices.ts';
import { failedToLoad } from '../load-game';
import { useGame } from '../use-game';
import { useSettled } from '#ui/use-settled.ts';
import type * as Chunk from './replay-chunk';

export type ReplayChunk = typeof Chunk;

let loaded: ReplayChunk | undefined;

export const loadReplayChunk = async (): Promise<ReplayChunk> =>
  (loaded ??= await import('./replay-chunk').catch(failedToLoad));

export function warnUnloaded(): void {
  showNotice({
    id: 'replays-unloaded',
    text: 'Replays and Continue are off: part of the site did not load.',
    action: { label: 'Reload', run: () => location.reload() },
  });
}

/** Nothing until after the game's first frame. The game plays on if they never come. */
export function useReplayChunk(): ReplayChunk | undefined {
  const settled = useSettled();
  const shown = useAtomValue(useGame().atoms.status) !== 'loading' && settled;
  const [chunk, setChunk] = useState<ReplayChunk>();
  useEffect(() => {
    if (shown) loadReplayChunk().then(setChunk, warnUnloaded);
  }, [shown]);
  return chunk;
}
