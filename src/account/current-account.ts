import { readStorage } from '#device/storage.ts';
import { progressKey } from './storage/progress-key';
import { accountOf } from './user';
import { userStore } from './user-store';

/** Who is signed in at this moment, or '' for a visitor. */
export const currentAccount = (): string => accountOf(userStore.read()?.email ?? '');

/** False once that account has been deleted. */
export function isOnDevice(account: string): boolean {
  return !account || account === currentAccount() || readStorage(progressKey(account)) !== null;
}
