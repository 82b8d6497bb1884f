// A long text in a save, such as a word list or a run's earlier input, is stored apart as a part.
// Its key comes from its contents, so it is written once however many saves hold it.
import { hashText } from '#kit/run/random.ts';
import { readStorage, removeStorage, storageKeys, writeStorage } from '#device/storage.ts';

const PART_PREFIX = 'gamebar_shared:';
/** Version 2 gave each save parts of its own, under keys that end in the save's. */
const OWN_PREFIX = 'gamebar_part:';
const LONGEST_INLINE = 4000;

/** The keys of the last save's parts, by their text, which spares hashing them at every save. */
let lastKeys = new Map<string, string>();

const keyOf = (part: string): string =>
  lastKeys.get(part) ?? `${PART_PREFIX}${hashText(part).toString(36)}_${part.length}`;

/** It needs no format, so it also finds the parts of a damaged save or a later release's. */
export const partsIn = (text: string | null): string[] =>
  text?.match(new RegExp(`${PART_PREFIX}\\w+`, 'g')) ?? [];

/** Stores the parts that are not there yet, and then the JSON. Says whether all were stored. */
export function writeInParts(key: string, json: object): boolean {
  const keys = new Map<string, string>();
  const text = JSON.stringify(json, (_name, value: unknown) => {
    if (typeof value !== 'string' || value.length <= LONGEST_INLINE) return value;
    keys.set(value, keyOf(value));
    return { part: keys.get(value) };
  });
  lastKeys = keys;
  const stored = storageKeys(PART_PREFIX);
  return (
    [...keys].every(([part, partKey]) => stored.includes(partKey) || writeStorage(partKey, part)) &&
    writeStorage(key, text)
  );
}

/** Throws if it is missing. */
function readPart(key: string): string {
  const part = readStorage(key);
  if (part === null) throw new Error('A part of the save is missing.');
  return part;
}

export const readOwnPart = (key: string, id: string): string =>
  readPart(`${OWN_PREFIX}${id}:${key}`);

export function removeOwnParts(key: string): void {
  for (const part of storageKeys(OWN_PREFIX)) if (part.endsWith(`:${key}`)) removeStorage(part);
}

export const parseWithParts = (text: string): unknown =>
  JSON.parse(text, (_name, value: { part?: unknown } | null) =>
    typeof value?.part === 'string' ? readPart(value.part) : value,
  );

export function removeUnusedParts(saveKeys: readonly string[]): void {
  const used = saveKeys.flatMap((key) => partsIn(readStorage(key)));
  for (const key of storageKeys(PART_PREFIX)) if (!used.includes(key)) removeStorage(key);
}
