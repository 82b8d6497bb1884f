import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { GameEntry, ModeId, Options } from '../../../scenes/kit/contract/entry';
import { modeOf, pickMode, pickOptions } from '../../../scenes/kit/contract/modes';
import { gameOptionsAtom } from '../../device/device-store';

const MAX_SEED_LENGTH = 100;

/** The kind of run that the address and the player's choices ask for. */
export interface RunRequest {
  readonly mode: ModeId;
  readonly options: Options;
  /** With none, each run gets a seed of its own. */
  readonly seed?: string;
}

export function optionsKey(game: GameEntry, mode: ModeId): string {
  return `${game.id}/${mode}`;
}

/** Nonsense in the address falls back to the defaults. The result changes only when the run would. */
export function useRunRequest(game: GameEntry): RunRequest {
  const [params] = useSearchParams();
  const mode = pickMode(game, params.get('mode'));
  const text = params.get('seed')?.trim();
  const seed = text && text.length <= MAX_SEED_LENGTH ? text : undefined;
  const chosen = useAtomValue(gameOptionsAtom)[optionsKey(game, mode)];
  const options = JSON.stringify(pickOptions(modeOf(game, mode), chosen));
  return useMemo(
    () => ({ mode, seed, options: JSON.parse(options) as Options }),
    [mode, seed, options],
  );
}
