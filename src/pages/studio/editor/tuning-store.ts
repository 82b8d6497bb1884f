import * as v from 'valibot';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { storedValue } from '#device/stored-value.ts';
import { versionedFormat } from '#device/versioned-format.ts';
import { changesFrom, storageKey, type TuningTarget } from './draft';

const Values = v.record(v.string(), v.union([v.number(), v.boolean(), v.string()]));

const tuningStore = storedValue(
  'gamebar_tuning',
  versionedFormat(1, {
    edits: v.optional(v.record(v.string(), Values), {}),
  }),
);

export function storedEdits(subject: TuningTarget): TuningValues {
  return tuningStore.read().edits[storageKey(subject)] ?? {};
}

/** Stores only what differs between `before` and `after`, so that another tab's edits stay. */
export function storeEdits(subject: TuningTarget, before: TuningValues, after: TuningValues): void {
  const changed = changesFrom(before, after);
  const dropped = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  if (Object.keys(changed).length + dropped.length === 0) return;
  const key = storageKey(subject);
  tuningStore.update((stored) => {
    const { [key]: own, ...others } = stored.edits;
    const kept = Object.entries({ ...own, ...changed }).filter(([name]) => !dropped.includes(name));
    const edits = kept.length > 0 ? { ...others, [key]: Object.fromEntries(kept) } : others;
    return { ...stored, edits };
  });
}
