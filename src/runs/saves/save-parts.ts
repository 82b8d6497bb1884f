// Storage takes longer to write a longer text, so a long run's earlier input goes into parts of
// its own, each written once.
import { hashText } from '#kit/run/random.ts';
import { readStorage, removeStorage, storageKeys, writeStorage } from '#device/storage.ts';

const PART_PREFIX = 'gamebar_part:';
/** About five minutes of dragging. Most runs never fill one. */
const SEGMENTS_IN_PART = 32;

const partKey = (saveKey: string, id: string): string => `${PART_PREFIX}${id}:${saveKey}`;

/** A segment ends in its checksum, so two tabs that have played on differently share no id. */
const idOf = (segments: readonly string[]): string =>
  hashText(segments.map((segment) => segment.slice(-8)).join()).toString(36);

export interface SplitInput {
  /** The ids of the parts that come before `segments`. */
  readonly parts: readonly string[];
  readonly segments: readonly string[];
}

/** Stores the parts that are not there yet, and then the save. If storage refuses, nothing changes. */
export function writeInParts(
  saveKey: string,
  segments: readonly string[],
  writeSave: (input: SplitInput) => boolean,
): boolean {
  // The last segment is still growing.
  const count = Math.max(0, Math.floor((segments.length - 1) / SEGMENTS_IN_PART));
  const parts = Array.from({ length: count }, (_, index) => {
    const own = segments.slice(index * SEGMENTS_IN_PART, (index + 1) * SEGMENTS_IN_PART);
    const id = idOf(own);
    return { id, key: partKey(saveKey, id), own };
  });
  const before = partKeysOf(saveKey);
  const isStored =
    parts.every(({ key, own }) => before.includes(key) || writeStorage(key, own.join(' '))) &&
    writeSave({
      parts: parts.map(({ id }) => id),
      segments: segments.slice(count * SEGMENTS_IN_PART),
    });
  const after = parts.map(({ key }) => key);
  const [kept, dropped] = isStored ? [after, before] : [before, after];
  dropped.filter((key) => !kept.includes(key)).forEach(removeStorage);
  return isStored;
}

/** Throws if a part is missing. */
export function joinParts(saveKey: string, { parts, segments }: SplitInput): string[] {
  const earlier = parts.flatMap((id) => {
    const text = readStorage(partKey(saveKey, id));
    if (text === null) throw new Error('A part of the save is missing.');
    return text.split(' ');
  });
  return [...earlier, ...segments];
}

export const partKeysOf = (saveKey: string): string[] =>
  storageKeys(PART_PREFIX).filter((key) => key.endsWith(`:${saveKey}`));
