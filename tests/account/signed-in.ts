import { vi } from 'vitest';
import { writeBackup } from '../../src/account/backup/format';
import { currentAccount } from '../../src/account/current-account';
import { progressOf } from '../../src/account/storage/accounts';
import { recordFinish } from '../../src/account/storage/record-finish';
import { bestReplays, saveReplay } from '../../src/account/storage/replays';
import { signUp } from '../../src/account/storage/sign-in';
import { userStore } from '../../src/account/user-store';
import { ADA, run } from './support';

export const me = () => userStore.read();
export const signUpAda = () => signUp('Ada', ADA.email);
export const bytes = (text) => new TextEncoder().encode(text);
export const exported = () =>
  writeBackup(progressOf(me()), bestReplays(progressOf(me())), Date.now());

/** Records a finish for whoever is signed in, by default a second after the last. */
export function play(options, now = Date.now() + 1000) {
  vi.setSystemTime(now);
  return recordFinish(run({ owner: currentAccount(), ...options }));
}

export function playWithReplay(gameId, text) {
  const { boardKey } = play({ id: `best-${gameId}`, gameId });
  saveReplay(progressOf(me()), boardKey, { runId: `best-${gameId}`, at: Date.now(), text });
}
