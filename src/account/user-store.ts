import { storedValue } from '#device/stored-value.ts';
import { parseUser, type User } from './user';

/** Who is signed in. The record is a summary of the account's progress, kept for a quick start. */
export const userStore = storedValue<User | null>('gamebar_user', {
  empty: null,
  decode(json) {
    const user = parseUser(json);
    return user ? { value: user } : { value: null, problem: 'damaged' };
  },
});

const signOutListeners = new Set<() => void>();

/** Calls back just before this tab logs out. A logout in another tab only changes the store. */
export function onSignOut(listener: () => void): () => void {
  signOutListeners.add(listener);
  return () => signOutListeners.delete(listener);
}

export function signOut(): void {
  for (const listener of signOutListeners) listener();
  userStore.update(() => null);
}
