import { storageKeys } from '#device/storage.ts';
import { accountOf } from '../user';

const PREFIX = 'gamebar_progress:';
/** Tells a store from the copies of it that were set aside. */
const SUFFIX = ':store';

export const progressKey = (email: string): string => PREFIX + accountOf(email) + SUFFIX;

export function storedAccounts(): string[] {
  return storageKeys(PREFIX)
    .filter((key) => key.endsWith(SUFFIX))
    .map((key) => key.slice(PREFIX.length, -SUFFIX.length));
}
