import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import type { Receipt } from '../account/use-record-finish';
import { withAccountChunk } from '../account/use-account-chunk';
import { userStore } from '../../../account/user-store';
import { useGame } from '../../../game/use-game';
import { loadReplayChunk, warnUnloaded } from './use-replay-chunk';

/** Keeps the replay of each new personal best. */
export function useBestReplay(receipt: Receipt | undefined): void {
  const playable = useAtomValue(useGame().atoms.mounted)?.playable;
  useEffect(() => {
    if (!playable || !receipt?.report.newBest || receipt.run.kind !== 'ordinary') return;
    const { run, email, report } = receipt;
    const name = userStore.read()?.username;
    loadReplayChunk().then(({ codeOf }) => {
      const text = codeOf(playable, { recording: run.recording, score: run.result.score, name });
      if (typeof text !== 'string') return;
      const replay = { runId: run.id, at: Date.now(), text };
      withAccountChunk(({ saveReplay }) => saveReplay(email, report.boardKey, replay));
    }, warnUnloaded);
  }, [playable, receipt]);
}
