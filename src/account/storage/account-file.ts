import * as v from 'valibot';
import { readStorage, storageKeys } from '#device/storage.ts';
import { storedValue, type Format, type StoredValue } from '#device/stored-value.ts';
import { versionedFormat } from '#device/versioned-format.ts';
import { progressSchema, timeSchema, type Progress } from '../progress/schema';
import { progressKey } from './progress-key';

export const PROGRESS_VERSION = 1;

/** An account's progress, with the two fields that belong to this browser and not in a backup. */
export type AccountFile = Progress & {
  /** The ledger that this browser adds to. */
  readonly writer: string;
  /** When the browser was last asked to keep the site's storage. */
  readonly askedToKeepAt: number;
};

const fields = versionedFormat(PROGRESS_VERSION, {
  writer: v.optional(v.string(), ''),
  askedToKeepAt: v.optional(timeSchema, 0),
  ...progressSchema.entries,
  origin: v.optional(v.nullable(progressSchema.entries.origin), null),
});

const texts = new WeakMap<object, string>();

/** Progress is never changed in place, so the text of each table and row is made only once. */
function stringify(json: unknown, depth = 0): string {
  if (typeof json !== 'object' || json === null) return JSON.stringify(json);
  let text = texts.get(json);
  if (text !== undefined) return text;
  if (depth === 2 || Array.isArray(json)) text = JSON.stringify(json);
  else {
    const rows = Object.entries(json)
      .filter(([, row]) => row !== undefined)
      .map(([key, row]) => `${JSON.stringify(key)}:${stringify(row, depth + 1)}`);
    text = `{${rows.join()}}`;
  }
  texts.set(json, text);
  return text;
}

const FORMAT: Format<AccountFile | null> = {
  empty: null,
  encode: (file) => file && { version: PROGRESS_VERSION, ...file },
  stringify,
  decode(json) {
    const { value, problem } = fields.decode(json);
    if (problem === 'newer') return { value: null, problem };
    // The counters mean nothing without the values that they started from.
    if (!value.origin) return { value: null, problem: 'damaged' };
    // Now, so that the first finish does not pay for it.
    stringify(value);
    return { value: { ...value, origin: value.origin }, problem };
  },
};

/** The keys of this account's damaged stores that were set aside. */
export const damagedKeys = (email: string): string[] =>
  storageKeys(`${progressKey(email)}_damaged_`);

export const openFile = (email: string): StoredValue<AccountFile | null> =>
  storedValue(progressKey(email), FORMAT);

/** Whether the account was saved by a later release, and so must be left alone. */
export function isFromNewerVersion(email: string): boolean {
  try {
    return FORMAT.decode(JSON.parse(readStorage(progressKey(email)) ?? '')).problem === 'newer';
  } catch {
    return false;
  }
}
