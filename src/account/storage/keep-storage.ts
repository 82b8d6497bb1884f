import { changeFile, fileOf } from './accounts';

/** Safari may erase a site's storage after a week, and Firefox asks the player each time. */
const ASK_AGAIN_AFTER_MS = 7 * 86_400_000;

// The Storage API is absent on plain HTTP.
const manager = (): Partial<StorageManager> => navigator.storage ?? {};

/** Whether the browser has promised not to erase this site's storage by itself. */
export async function isStorageKept(): Promise<boolean> {
  return (
    (await manager()
      .persisted?.()
      .catch(() => false)) ?? false
  );
}

/** Asks for that promise, at most once a week. Resolves to true if it was refused just now. */
export async function askToKeepStorage(email: string): Promise<boolean> {
  if (await isStorageKept()) return false;
  const file = fileOf(email).read();
  const now = Date.now();
  if (!file || Math.abs(now - file.askedToKeepAt) < ASK_AGAIN_AFTER_MS) return false;
  if (!changeFile(file, (stored) => ({ ...stored, askedToKeepAt: now }))) return false;
  return !(await manager()
    .persist?.()
    .catch(() => false));
}
