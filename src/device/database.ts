import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';

const NAME = 'gamebar';
/** To add a store, add its name. Its own module gives the keys and validates what it reads. */
const STORES = ['replays', 'designs'] as const;
type StoreName = (typeof STORES)[number];

const missingFrom = (database: IDBPDatabase): StoreName[] =>
  STORES.filter((name) => !database.objectStoreNames.contains(name));

/** No release asks for a fixed version, so each still opens what a later one has added stores to. */
async function open(version?: number): Promise<IDBPDatabase> {
  const database = await openDB(NAME, version, {
    upgrade: (older) => missingFrom(older).forEach((name) => older.createObjectStore(name)),
  });
  if (missingFrom(database).length === 0) return database;
  database.close();
  return open(database.version + 1);
}

/**
 * Runs one transaction, and resolves once it is on disk. Rejects where IndexedDB is refused or
 * full. `work` may wait only for the store's own requests.
 */
export async function inStore<Mode extends 'readonly' | 'readwrite', Result>(
  name: StoreName,
  mode: Mode,
  work: (store: IDBPObjectStore<unknown, [StoreName], StoreName, Mode>) => Promise<Result>,
): Promise<Result> {
  const database = await open();
  const transaction = database.transaction(name, mode, { durability: 'strict' });
  // It closes when the transaction ends. A connection left open would block another tab's upgrade.
  database.close();
  const [, result] = await Promise.all([transaction.done, work(transaction.store)]);
  return result;
}
