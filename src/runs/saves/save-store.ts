import {
  readStorage,
  removeStorage,
  setAside,
  storageKeys,
  warnNewerData,
} from '#device/storage.ts';
import { dismissNotice, showNotice } from '#lib/notices.ts';
import { LEFT_OUT } from '#lib/site.ts';
import { runLabel } from '../record/label';
import type { RunSummary } from '../record/record';
import { slotOf } from '../record/slot';
import { decodeSave, encodeSave, keyOf, ownerOf, SAVE_PREFIX, type SavedRun } from './save-format';
import { partsIn, removeOwnParts, removeUnusedParts, writeInParts } from './save-parts';

/** For each owner. */
export const MOST_SAVES = 20;

interface Entry {
  /** What storage held when this was read or written. */
  readonly text: string | null;
  readonly save: SavedRun | 'damaged' | 'newer';
}

/** By key. It spares parsing, and holds for this tab a save that storage refused. */
const entries = new Map<string, Entry>();
const listeners = new Set<() => void>();
let revision = 0;

function announce(): void {
  revision++;
  for (const listener of listeners) listener();
}

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key === null) entries.clear();
  if (key === null || key.startsWith(SAVE_PREFIX)) announce();
});

export function watchSaves(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Changes whenever a save may have. */
export const savesRevision = (): number => revision;

function read(key: string): Entry['save'] | undefined {
  const text = readStorage(key);
  const known = entries.get(key);
  if (known?.text === text) return known.save;
  entries.delete(key);
  if (text === null) return undefined;
  const save = decodeSave(key, text);
  entries.set(key, { text, save });
  if (save === 'damaged') setAside(key, text);
  if (save === 'newer') warnNewerData();
  return save;
}

/** The key that `setAside` made a copy of. Any other key comes back as it is. */
const originalKey = (key: string): string => key.replace(/_damaged_\d+$/, '');

function keysOf(owner: string): string[] {
  const keys = new Set([...storageKeys(SAVE_PREFIX), ...entries.keys()]);
  return [...keys].filter((key) => ownerOf(originalKey(key)) === owner);
}

/** The latest first. */
function savesByKey(owner: string): [string, SavedRun][] {
  return keysOf(owner)
    .flatMap((key): [string, SavedRun][] => {
      const save = key === originalKey(key) && read(key);
      if (typeof save !== 'object' || save.record.owner !== owner) return [];
      // The save of a game that the site leaves out waits unseen, and outside the cap.
      return LEFT_OUT && LEFT_OUT.includes(save.record.gameId) ? [] : [[key, save]];
    })
    .sort(([, a], [, b]) => b.at - a.at);
}

const keysOfRun = ({ id, owner }: RunSummary): string[] =>
  savesByKey(owner).flatMap(([key, { record }]) => (record.id === id ? [key] : []));

function freeKey(record: RunSummary, number = 1): string {
  const key = keyOf(record, number);
  const present = read(key);
  const isFree = !present || (present === 'damaged' && setAside(key, readStorage(key) ?? ''));
  return isFree ? key : freeKey(record, number + 1);
}

function remove(keys: readonly string[]): void {
  for (const key of keys) {
    entries.delete(key);
    removeStorage(key);
    removeOwnParts(key);
  }
  removeUnusedParts(storageKeys(SAVE_PREFIX));
  announce();
}

/** An account's unfinished runs, or with '' the visitor's, the latest first. */
export const savedRuns = (owner: string): SavedRun[] => savesByKey(owner).map(([, save]) => save);

/** The latest save in a run's slot, be it that run or another. */
export const saveInSlot = (record: RunSummary): SavedRun | undefined =>
  savedRuns(record.owner).find((save) => slotOf(save.record) === slotOf(record));

export const saveOf = ({ id, owner }: RunSummary): SavedRun | undefined =>
  savedRuns(owner).find(({ record }) => record.id === id);

/**
 * Writes over the run's own save, or over `replaced`, and otherwise beside what is in its slot.
 * Says whether that has added a save. If storage refuses, the player has been told.
 */
export function writeSave(save: SavedRun, replaced = save): boolean {
  const key = keysOfRun(replaced.record)[0] ?? freeKey(save.record);
  const before = readStorage(key);
  const isStored = writeInParts(key, encodeSave(save));
  const text = readStorage(key);
  entries.set(key, { text, save });
  if (isStored) removeOwnParts(key);
  // Not at every save: another tab may be between writing a part and the save that names it.
  if (!isStored || partsIn(before).some((part) => !text?.includes(part)))
    removeUnusedParts(storageKeys(SAVE_PREFIX));
  announce();
  return isStored && before === null;
}

/** Leaves alone any other run in its slot. */
export const removeSave = (record: RunSummary): void => remove(keysOfRun(record));

/** Removes a save, and offers Undo beside `text`. */
export function discardSave(save: SavedRun, text: string): void {
  removeSave(save.record);
  const action = { label: 'Undo', run: () => saveOf(save.record) ?? writeSave(save) };
  showNotice({ id: 'save-discarded', text, action });
}

/** Discards the oldest save, if the run's new save has taken its owner past the cap. */
export function keepCap({ id, owner }: RunSummary): void {
  const counted = savesByKey(owner).filter(([, save]) => save.record.id !== id && !save.isUncapped);
  const oldest = counted.length >= MOST_SAVES && counted.at(-1)?.[1];
  if (!oldest) return;
  const text = `Only ${MOST_SAVES} unfinished runs are kept, so the oldest was discarded (${runLabel(oldest.record)}, score ${oldest.score}).`;
  discardSave(oldest, text);
}

export function deleteSavedRuns(owner: string): void {
  dismissNotice('save-discarded');
  remove(keysOf(owner));
}

/** The save of which the menu has said "Start Game replaces it". No other is ever replaced. */
export const replaceable: { save?: SavedRun } = {};
