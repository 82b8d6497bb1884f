import * as v from 'valibot';
import type { ModeId } from '../../scenes/kit/contract/entry';
import { isDay } from '../lib/days';
import { registerSpaceSaver, removeStorage, storageKeys } from '../device/storage';
import { storedValue, type Format, type StoredValue } from '../device/stored-value';

const VERSION = 1;
const PREFIX = 'gamebar_run:';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const savedRunSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
  kind: v.picklist(['ordinary', 'seeded', 'assisted', 'two-player', 'unrecorded']),
  /** The seed, if a link chose it. */
  seed: v.optional(v.string()),
  daily: v.optional(v.pipe(v.string(), v.check(isDay))),
  /** The code of the run being raced. */
  race: v.optional(v.string()),
  /** The menu shows these two without unpacking the replay. */
  ticks: count,
  score: count,
  replay: v.string(),
});

/** An unfinished run: its ticket, and its replay so far. */
export type SavedRun = v.InferOutput<typeof savedRunSchema>;
export type RunSlot = StoredValue<SavedRun | null>;

const FORMAT: Format<SavedRun | null> = {
  empty: null,
  encode: (run) => ({ version: VERSION, ...run }),
  decode(json) {
    const { version } = v.parse(v.object({ version: count }), json);
    if (version > VERSION) return { value: null, problem: 'newer' };
    return { value: v.parse(savedRunSchema, json) };
  },
};

const slots = new Map<string, RunSlot>();

/** Each account, and the visitor (''), has one unfinished run for each game and mode. */
export function runSlot(gameId: string, mode: ModeId, account: string): RunSlot {
  const key = `${PREFIX}${gameId}/${mode} ${account}`;
  const slot = slots.get(key) ?? storedValue(key, FORMAT);
  slots.set(key, slot);
  return slot;
}

/** Leaves alone a different run that another tab has put there since. */
export function forgetRun(slot: RunSlot, id: string): void {
  if (slot.read()?.id === id) slot.update((saved) => (saved?.id === id ? null : saved));
}

export function deleteSavedRuns(account: string): void {
  const owned = (key: string): boolean => key.slice(key.indexOf(' ') + 1) === account;
  for (const [key, slot] of slots) if (owned(key)) slot.update(() => null);
  storageKeys(PREFIX).filter(owned).forEach(removeStorage);
}

// A score matters more than a run left unfinished. One still in play is saved again in seconds.
registerSpaceSaver(() => {
  const [key] = storageKeys(PREFIX);
  if (key) removeStorage(key);
  return key !== undefined;
});
