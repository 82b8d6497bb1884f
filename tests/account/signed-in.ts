import { vi } from 'vitest';
import { writeBackup } from '#account/backup/format.ts';
import { currentAccount } from '#account/current-account.ts';
import { progressOf } from '#account/storage/accounts.ts';
import { keepBestReplay, recordFinish } from '#account/storage/record-finish.ts';
import { bestReplays } from '#account/storage/replays.ts';
import { signUp } from '#account/storage/sign-in.ts';
import { userStore } from '#account/user-store.ts';
import { ADA, run } from './support';

export const me = () => userStore.read();
export const signUpAda = () => signUp('Ada', ADA.email);
export const bytes = (text) => new TextEncoder().encode(text);
export const exported = async () =>
  writeBackup(progressOf(me()), await bestReplays(progressOf(me())), Date.now());
export const myReplay = async (board) => (await bestReplays(progressOf(me()), board))[board]?.text;

/** Records a finish for whoever is signed in, by default a second after the last. */
export function play(options, now = Date.now() + 1000) {
  vi.setSystemTime(now);
  return recordFinish(run({ owner: currentAccount(), ...options }));
}

export function playWithReplay(gameId, text, options) {
  const terms = { id: `best-${text}`, gameId, owner: currentAccount(), ...options };
  return keepBestReplay(run(terms), play(terms), text);
}
