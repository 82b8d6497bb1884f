import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import type { Controls } from '#kit/contract/controls.ts';
import type { ModeEntry } from '#kit/contract/entry.ts';
import { controlsOf, isTwoPlayer, modeOf } from '#kit/contract/modes.ts';
import { keysAtom } from '#device/device-store.ts';
import { withBindings } from '#settings/bindings.ts';
import { useGame } from './use-game';

export interface ControlsInForce {
  readonly mode: ModeEntry;
  readonly objective: string;
  /** With the player's own keys. */
  readonly controls: Controls;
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
    const actions = withBindings(own.actions, stored[bindingsKey] ?? {});
    return { mode, objective, bindingsKey, controls: { ...own, actions } };
  }, [game, setup, stored]);
}
