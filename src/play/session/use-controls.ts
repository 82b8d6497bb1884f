import { useAtomValue } from 'jotai';
import type { Controls } from '../../../scenes/kit/contract/controls';
import type { ModeEntry } from '../../../scenes/kit/contract/entry';
import { controlsOf, modeOf } from '../../../scenes/kit/contract/modes';
import { useGame } from './use-game';

/** The mode and controls of the run in hand. */
export function useControls(): { mode: ModeEntry; controls: Controls } {
  const { game, atoms } = useGame();
  const setup = useAtomValue(atoms.setup);
  const mode = modeOf(game, setup?.mode ?? 'classic');
  return { mode, controls: controlsOf(mode, setup?.options ?? {}) };
}
