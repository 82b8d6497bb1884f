import { useAtomValue } from 'jotai';
import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { RunPlan } from '#kit/host/bus.ts';
import type { Mounted } from '#game/game-session.ts';
import { useGame } from '#game/use-game.ts';
import { showNotice } from '#lib/notices.ts';
import { withResult, type Turn } from '../party';
import { changeParty, type Party } from '../party-store';
import { keepTurn } from './keep-turn';
import { planTurn } from './plan-turn';

/**
 * Puts one turn in the game area and keeps it stored. The caller is mounted anew for each turn.
 * Returns whether the run on screen is this turn's yet.
 */
export function useTurn(party: Party, turn: Turn, mayStart: boolean): boolean {
  const { game, bus, atoms } = useGame();
  const mounted = useAtomValue(atoms.mounted);
  const [builds, setBuilds] = useState(0);
  const [builtOn, setBuiltOn] = useState<Mounted>();

  const plan = useEffectEvent((loaded: Mounted) => planTurn(game, loaded, party, turn));

  const begin = useEffectEvent((loaded: Mounted, planned: RunPlan | undefined) => {
    if (planned) {
      // The pause panel takes the focus from the game area, and from nowhere else.
      if (planned.past)
        document.querySelector<HTMLElement>('[role=application]')?.focus({ preventScroll: true });
      bus.emit('restart', planned);
      setBuiltOn(loaded);
      return keepTurn(turn.id, bus, loaded);
    }
    const result = { score: party.saved?.score ?? 0, outcome: 'loss', tieBreak: 0 } as const;
    showNotice({
      id: 'party-save',
      text: 'That turn could not be continued, so its score so far stands.',
    });
    changeParty((current) => withResult(current, turn.id, result));
    return undefined;
  });

  useLayoutEffect(() => {
    if (!mounted) return undefined;
    let stop: (() => void) | undefined;
    let left = false;
    plan(mounted).then(
      (planned) => void (stop = left ? undefined : begin(mounted, planned)),
      (error: Error) => {
        if (left) return;
        mounted.handle.destroy();
        bus.emit('failed', error);
      },
    );
    return () => {
      left = true;
      stop?.();
    };
  }, [bus, mounted, builds]);

  // A gamepad's Start can skip the hand-over, and another tab can have played this turn further.
  const checkStart = useEffectEvent(() => {
    const ticks = mounted?.handle.recording()?.ticks ?? 0;
    if (ticks >= (party.saved?.ticks ?? 0) && (mayStart || ticks > 0)) return;
    // Not at once, so that every listener hears of the start first.
    queueMicrotask(() => bus.emit('pause'));
    setBuiltOn(undefined);
    setBuilds(builds + 1);
  });
  useLayoutEffect(() => bus.on('status', (status) => status === 'playing' && checkStart()), [bus]);

  return mounted !== undefined && builtOn === mounted;
}
