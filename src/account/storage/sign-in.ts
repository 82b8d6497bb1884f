import { SAMPLE_PLAYERS } from '#lib/site.ts';
import { userOf } from '../progress/derive';
import { withChanges } from '../progress/edits';
import { mockUser, registeredUser } from '../progress/new-users';
import type { User, UserChanges } from '../user';
import { userStore } from '../user-store';
import { isFromNewerVersion } from './account-file';
import { changeProgress, fileOf, progressOf } from './accounts';

export function accountExists(email: string): boolean {
  return fileOf(email).read() !== null || isFromNewerVersion(email);
}

/** Gives the user a progress store unless there is one. */
export function keepAccount(user: User): void {
  if (!fileOf(user.email).read()) changeProgress(progressOf(user), (progress) => progress);
}

/** `newUser` is used only if the device does not know its email. */
function enter(newUser: User): void {
  keepAccount(newUser);
  const user = userOf(progressOf(newUser));
  userStore.update(() => user);
}

export function signIn(email: string): void {
  const mock = mockUser(email.trim(), Date.now());
  enter(SAMPLE_PLAYERS ? mock : registeredUser(mock.username, mock.email, Date.now()));
}

export function signUp(username: string, email: string): void {
  if (accountExists(email)) throw new Error('The email already has an account on this device.');
  enter(registeredUser(username.trim(), email.trim(), Date.now()));
}

export function updateUser(changes: UserChanges): void {
  const user = userStore.read();
  if (!user) return;
  changeProgress(progressOf(user), (progress, stamp) => withChanges(progress, changes, stamp));
}
