import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import type { Controls } from '../../scenes/kit/contract/controls';
import type { ModeEntry } from '../../scenes/kit/contract/entry';
import { controlsOf, modeOf } from '../../scenes/kit/contract/modes';
import { keysAtom } from '../device/device-store';
import { withBindings } from '../settings/bindings';
import { useGame } from './use-game';

export interface ControlsInForce {
  readonly mode: ModeEntry;
  /** With the player's own keys. */
  readonly controls: Controls;
  /** Where the device store keeps those keys. */
  readonly bindingsKey: string;
}

/** The mode and controls of the current run. */
export function useControls(): ControlsInForce {
  const { game, atoms } = useGame();
  const setup = useAtomValue(atoms.setup);
  const stored = useAtomValue(keysAtom);
  return useMemo(() => {
    const modeId = setup?.mode ?? 'classic';
    const mode = modeOf(game, modeId);
    const own = controlsOf(mode, setup?.options ?? {});
    const bindingsKey = `${game.id}/${modeId}${own === mode.controls ? '' : '/two-player'}`;
    const actions = withBindings(own.actions, stored[bindingsKey] ?? {});
    return { mode, bindingsKey, controls: { ...own, actions } };
  }, [game, setup, stored]);
}
