import { readStorage, removeStorage, watchStorage } from '#device/storage.ts';
import type { StoredValue } from '#device/stored-value.ts';
import { userOf, withoutDebt } from '../progress/derive';
import type { Stamp } from '../progress/finish';
import { merge } from '../progress/merge';
import { startProgress } from '../progress/new-users';
import type { Progress } from '../progress/schema';
import { canonical } from '../progress/tables';
import { accountOf, type User } from '../user';
import { userStore } from '../user-store';
import { damagedKeys, openFile, type AccountFile } from './account-file';
import { progressKey, storedAccounts } from './progress-key';
import { deleteReplays, moveOldReplays } from './replays';

const files = new Map<string, StoredValue<AccountFile | null>>();
/**
 * A tab of another release may keep progress in another shape, and write it back whenever we write.
 * So one change is written again only this often, which is enough for four tabs that write at once.
 */
const REWRITES = 3;
/** For each account, a copy that holds all that this tab has written. */
const written = new Map<string, { file: AccountFile; rewritesLeft: number }>();
/** The accounts whose last change is only in memory. */
const unsaved = new Set<string>();
watchStorage(null, () => [written, unsaved].forEach((each) => each.clear()));

export function fileOf(email: string): StoredValue<AccountFile | null> {
  const account = accountOf(email);
  let file = files.get(account);
  if (!file) {
    file = openFile(account);
    files.set(account, file);
    void moveOldReplays();
    watchStorage(progressKey(account), () => {
      restoreOverwritten(account);
      publishUser(account);
    });
  }
  return file;
}

/**
 * As opposed to a later account with the same email. Tabs that each begin a store from one user
 * record differ in their writer, and an import can change the id.
 */
const isSameAccount = (a: AccountFile, b: AccountFile): boolean =>
  a.writer === b.writer || a.origin.id === b.origin.id;

/** Storage has no lock, so two tabs that write at once overwrite each other. The loser writes again. */
function restoreOverwritten(account: string): void {
  const ours = written.get(account);
  if (!ours) return;
  const stored = fileOf(account).read();
  if (stored ? !isSameAccount(stored, ours.file) : !readStorage(progressKey(account))) {
    written.delete(account);
  } else if (stored && canonical(merge(stored, ours.file)) === canonical(merge(stored, stored))) {
    ours.file = stored;
  } else if (ours.rewritesLeft > 0) {
    changeFile(ours.file, (file) => file, ours.rewritesLeft - 1);
  }
}

const newWriter = (): string =>
  crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';

/** The account's progress. A user record without a store is the start of one. */
export function progressOf(user: User): Progress {
  return fileOf(user.email).read() ?? startProgress(user, Date.now());
}

/** Makes the user record agree with the store, if that account is the one signed in. */
export function publishUser(email: string): void {
  const file = fileOf(email).read();
  const shown = userStore.read();
  if (!file || !shown || accountOf(shown.email) !== accountOf(email)) return;
  const user = userOf(file);
  if (canonical(user) === canonical(shown)) return;
  userStore.update((current) =>
    current && accountOf(current.email) === accountOf(email) ? user : current,
  );
}

/** Changes the latest stored copy, or `start` if there is none. Says whether that was saved. */
export function changeFile(
  start: Progress,
  change: (file: AccountFile) => AccountFile,
  rewritesLeft: number = REWRITES,
): boolean {
  const { email } = start.origin;
  const fresh = { writer: newWriter(), askedToKeepAt: 0, ...start };
  const file = fileOf(email);
  const account = accountOf(email);
  const ours = written.get(account)?.file;
  const saved = file.update((stored) => {
    if (!stored) return change(fresh);
    // Another tab's write can be read here before the event that announces it.
    const whole = ours && ours !== stored && isSameAccount(stored, ours) ? merge(stored, ours) : {};
    return change({ ...stored, ...whole, writer: stored.writer || fresh.writer });
  });
  const result = file.read();
  if (saved && result) written.set(account, { file: result, rewritesLeft });
  if (saved) unsaved.delete(account);
  else unsaved.add(account);
  publishUser(email);
  return saved;
}

/** `change` must be pure: while it cannot be saved, it is applied again to what other tabs write. */
export function changeProgress(
  start: Progress,
  change: (progress: Progress, stamp: Stamp) => Progress,
): boolean {
  const now = Date.now();
  return changeFile(start, (file) => ({
    ...file,
    ...change(withoutDebt(file), { writer: file.writer, now }),
  }));
}

/** The account's progress, unless some of it would be lost by a reload. */
export function savedProgress(email: string): Progress | undefined {
  return (!unsaved.has(accountOf(email)) && fileOf(email).read()) || undefined;
}

/** Every readable account on this device, those that could not be saved included. */
export function deviceAccounts(): Progress[] {
  const accounts = new Set([...storedAccounts(), ...files.keys()]);
  return [...accounts].flatMap((account) => fileOf(account).read() ?? []);
}

export function deleteAccount(email: string): void {
  const shown = userStore.read();
  if (shown && accountOf(shown.email) === accountOf(email)) userStore.update(() => null);
  written.delete(accountOf(email));
  void deleteReplays(email);
  fileOf(email).update(() => null);
  damagedKeys(email).forEach(removeStorage);
}
