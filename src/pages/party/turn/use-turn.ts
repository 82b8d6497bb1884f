import { useAtomValue, useStore } from 'jotai';
import { useEffectEvent, useLayoutEffect } from 'react';
import type { Reports } from '#kit/host/bus.ts';
import type { RunController } from '#game/run/controller.ts';
import { outlineRun } from '#game/run/resolve.ts';
import { useGame } from '#game/use-game.ts';
import { showNotice } from '#lib/notices.ts';
import { PARTY_OWNER } from '#runs/record/record.ts';
import { codeOf } from '#runs/replay/code-of.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { savedRuns } from '#runs/saves/save-store.ts';
import { requestFor, withResult, type Turn } from '../party';
import { changeParty, type Party } from '../party-store';

/**
 * Has the controller play one turn, and stores its result. The caller is mounted anew for each
 * turn. Returns whether the run on screen is this turn's yet.
 */
export function useTurn(
  controller: RunController,
  party: Party,
  turn: Turn,
  mayStart: boolean,
): boolean {
  const { game, bus, atoms } = useGame();
  const store = useStore();
  const isOnScreen = useAtomValue(controller.run)?.record.id === turn.id;
  const request = requestFor(party, turn);

  function savedTurn(): SavedRun | undefined {
    const save = savedRuns(PARTY_OWNER).find(({ record }) => record.id === turn.id);
    if (!party.saved || (save && save.ticks >= party.saved.ticks)) return save;
    const { terms } = outlineRun(game, request);
    const record = { ...terms, id: turn.id, owner: PARTY_OWNER, assisted: false };
    return { ...party.saved, at: 0, record, segments: [] };
  }

  const open = useEffectEvent((): void => {
    const save = savedTurn();
    controller.open(request, save && { save }, (_run, isResumed) => {
      if (!save || isResumed) return;
      const text = 'That turn could not be continued, so its score so far stands.';
      showNotice({ id: 'cannot-continue', text });
      const result = { score: save.score, outcome: 'loss', tieBreak: 0 } as const;
      changeParty((current) => withResult(current, turn.id, result));
    });
  });

  // A gamepad's Start can skip the hand-over.
  const checkStart = useEffectEvent((): void => {
    if (isOnScreen && (mayStart || store.get(atoms.tick) > 0)) return;
    // Not at once, so that every listener hears of the start first.
    queueMicrotask(() => controller.restart());
  });

  const finish = useEffectEvent(({ result, recording }: Reports['gameOver']): void => {
    const playable = store.get(atoms.mounted)?.playable;
    const code = playable && codeOf(playable, { recording, score: result.score });
    const ghost = typeof code === 'string' ? code : undefined;
    if (isOnScreen) changeParty((current) => withResult(current, turn.id, result, ghost));
  });

  useLayoutEffect(() => {
    open();
    const stops = [
      bus.on('status', (status) => status === 'playing' && checkStart()),
      bus.on('gameOver', (over) => finish(over)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [bus]);
  return isOnScreen;
}
