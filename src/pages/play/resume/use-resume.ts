import { useAtomValue, useStore } from 'jotai';
import { useLayoutEffect, useState } from 'react';
import { useAuth } from '../../../account/AuthProvider';
import { accountOf } from '../../../account/user';
import { showNotice } from '../../../lib/notices';
import type { RunRequest } from '../run-request';
import type { Runs } from '../use-runs';
import { useGame } from '../../../game/use-game';
import { loadReplayChunk, warnUnloaded, type ReplayChunk } from '../replay/use-replay-chunk';
import { forgetRun, runSlot, type SavedRun } from '../../../runs/saved-run';

const REFUSALS = {
  damaged: 'That run cannot be continued: its save is damaged.',
  changed: 'That run cannot be continued: the game has changed since.',
};

export function useKeepSaving(chunk: ReplayChunk | undefined): void {
  const session = useGame();
  const store = useStore();
  const mounted = useAtomValue(session.atoms.mounted);
  // A layout effect, so that leaving the page saves the run before the game is taken down.
  useLayoutEffect(
    () => mounted && chunk?.keepSaving(session, store, mounted),
    [chunk, session, store, mounted],
  );
}

export interface Offer {
  readonly saved: SavedRun;
  /** It is the kind of run that the address asks for, as it is after a reload. */
  readonly expected: boolean;
  readonly busy: boolean;
  readonly accept: () => void;
}

/** The unfinished run that this account may continue in the mode on show. */
export function useSavedRun(request: RunRequest, pickUp: Runs['pickUp']): Offer | undefined {
  const { game, atoms } = useGame();
  const store = useStore();
  const account = accountOf(useAuth().user?.email ?? '');
  const slot = runSlot(game.id, request.mode, account);
  const saved = useAtomValue(slot.atom);
  const [busy, setBusy] = useState(false);
  if (!saved) return undefined;

  async function resume({ continueRun }: ReplayChunk): Promise<void> {
    const mounted = store.get(atoms.mounted);
    const latest = slot.read();
    if (!mounted || !latest) return;
    const outcome = await continueRun(game, mounted, latest, account).catch(
      () => 'damaged' as const,
    );
    // The player may have left, or begun another run, while this one was played back.
    if (store.get(atoms.mounted) !== mounted || store.get(atoms.status) !== 'menu') return;
    if (typeof outcome !== 'string') return pickUp(outcome.ticket, outcome.past);
    showNotice({ id: 'cannot-continue', text: REFUSALS[outcome] });
    forgetRun(slot, latest.id);
  }

  function accept(): void {
    if (busy) return;
    setBusy(true);
    void loadReplayChunk()
      .then(resume, warnUnloaded)
      .finally(() => setBusy(false));
  }

  const sameCourse = saved.seed === request.seed && saved.daily === request.daily;
  const expected = sameCourse && (saved.kind === 'unrecorded') === Boolean(request.tuning);
  return { saved, expected, busy, accept };
}
