import {
  readStorage,
  removeStorage,
  setAside,
  storageKeys,
  warnNewerData,
  writeStorage,
} from '#device/storage.ts';
import { isSetAside, originalKey } from '#device/aside-keys.ts';
import type { RunSummary } from '../record/record';
import { decodeSave, encodeSave, keyOf, ownerOf, SAVE_PREFIX, type SavedRun } from './save-format';
import { partKeysOf, writeInParts } from './save-parts';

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

function keysOf(owner: string): string[] {
  const keys = new Set([...storageKeys(SAVE_PREFIX), ...entries.keys()]);
  return [...keys].filter((key) => ownerOf(originalKey(key)) === owner);
}

function savesByKey(owner: string): [string, SavedRun][] {
  return keysOf(owner).flatMap((key) => {
    const save = isSetAside(key) ? undefined : read(key);
    return typeof save === 'object' && save.record.owner === owner ? [[key, save]] : [];
  });
}

function remove(key: string): void {
  entries.delete(key);
  [key, ...partKeysOf(key)].forEach(removeStorage);
}

function put(save: SavedRun): boolean {
  const key = keyOf(save.record);
  const isStored = writeInParts(key, save.segments, (input) =>
    writeStorage(key, encodeSave(save, input)),
  );
  entries.set(key, { text: readStorage(key), save });
  return isStored;
}

/** An account's unfinished runs, or with '' the visitor's, the latest first. */
export function savedRuns(owner: string): SavedRun[] {
  return savesByKey(owner)
    .map(([, save]) => save)
    .sort((a, b) => b.at - a.at);
}

/** What is saved in a run's slot, be it that run or another. */
export function saveInSlot(record: RunSummary): SavedRun | undefined {
  const key = keyOf(record);
  const save = read(key);
  return typeof save === 'object' && keyOf(save.record) === key ? save : undefined;
}

/** Replaces what is in the run's slot. If storage refuses, the player has been told. */
export function writeSave(save: SavedRun): void {
  const key = keyOf(save.record);
  const present = read(key);
  if (present === 'newer') return;
  if (present === 'damaged' && !setAside(key, readStorage(key) ?? '')) return;
  // Version 1 kept every kind of run in the ordinary slot, so one may have to move out first.
  const isMisplaced = typeof present === 'object' && keyOf(present.record) !== key;
  if (isMisplaced && !put(present)) return;
  if (put(save) && present === undefined) removeCopies(save.record, key);
  announce();
}

function removeCopies({ id, owner }: RunSummary, keptKey?: string): void {
  for (const [key, { record }] of savesByKey(owner)) {
    if (record.id === id && key !== keptKey) remove(key);
  }
}

/** Leaves alone a different run that has taken its slot since. */
export function removeSave(record: RunSummary): void {
  removeCopies(record);
  announce();
}

export function deleteSavedRuns(owner: string): void {
  keysOf(owner).forEach(remove);
  announce();
}
