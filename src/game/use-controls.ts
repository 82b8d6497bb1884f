import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import type { ActionSpec, Controls } from '#kit/contract/controls.ts';
import type { ModeEntry } from '#kit/contract/entry.ts';
import { controlsOf, isTwoPlayer, modeOf } from '#kit/contract/modes.ts';
import { keysAtom } from '#device/device-store.ts';
import { withBindings } from '#settings/bindings.ts';
import { retryAction } from '#settings/retry-action.ts';
import { useGame } from './use-game';

export interface ControlsInForce {
  readonly mode: ModeEntry;
  readonly objective: string;
  /** With the player's own keys. */
  readonly controls: Controls;
  /** The page's own action, which the scene never sees. */
  readonly retry: ActionSpec;
  /** Where the device store keeps those keys. */
  readonly bindingsKey: string;
}

/** The mode and controls of the current run. */
export function useControls(): ControlsInForce {
  const { game, atoms } = useGame();
  const planned = useAtomValue(atoms.planned);
  const setup = useAtomValue(atoms.setup) ?? planned;
  const stored = useAtomValue(keysAtom);
  return useMemo(() => {
    const modeId = setup?.mode ?? 'classic';
    const mode = modeOf(game, modeId);
    const options = setup?.options ?? {};
    const objective = (isTwoPlayer(mode, options) && mode.twoPlayerObjective) || mode.objective;
    const own = controlsOf(mode, options);
    const bindingsKey = `${game.id}/${modeId}${own === mode.controls ? '' : '/two-player'}`;
    const bindings = stored[bindingsKey] ?? {};
    const actions = withBindings(own.actions, bindings);
    const retry = retryAction(actions, bindings);
    return { mode, objective, bindingsKey, retry, controls: { ...own, actions } };
  }, [game, setup, stored]);
}
