import type { GameEntry } from '#kit/contract/entry.ts';
import { accountOf } from '#account/user.ts';
import { userStore } from '#account/user-store.ts';
import type { LoadedGame } from '../load-game';
import { randomToken } from '#lib/random-token.ts';
import { customRulesOf } from '#variants/identity.ts';
import type { RunRecord } from '#runs/record/record.ts';
import type { RunRequest } from './run-request';

/** The record of a fresh run, for whoever is signed in. Throws if the game's tuning is at fault. */
export function newRecord(game: GameEntry, loaded: LoadedGame, request: RunRequest): RunRecord {
  const { terms, choices, race } = request;
  const user = userStore.read();
  const seed = choices.seed ?? randomToken(8);
  const setup = race
    ? { ...race.recording.setup, options: choices.options }
    : loaded.runtime.setupFor(game, loaded.playable, { ...choices, mode: terms.mode, seed });
  return {
    ...terms,
    id: randomToken(12),
    owner: accountOf(user?.email ?? ''),
    ownerName: user?.username,
    assisted: false,
    customRules: customRulesOf(loaded.playable, setup),
    setup,
  };
}
