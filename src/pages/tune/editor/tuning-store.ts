import * as v from 'valibot';
import type { TuningValues } from '../../../../scenes/kit/tuning/schema';
import { storedValue } from '../../../device/stored-value';
import { versionedFormat } from '../../../device/versioned-format';
import { changesFrom, type TuningTarget } from './draft';

export const MAX_NAME_LENGTH = 60;

const Values = v.record(v.string(), v.union([v.number(), v.boolean(), v.string()]));
const Preset = v.object({ game: v.string(), mode: v.string(), name: v.string(), values: Values });
export type Preset = v.InferOutput<typeof Preset>;

export const tuningStore = storedValue(
  'gamebar_tuning',
  versionedFormat(1, {
    edits: v.optional(v.record(v.string(), Values), {}),
    presets: v.optional(v.array(Preset), []),
  }),
);

function editsKey({ gameId, mode }: TuningTarget): string {
  return `${gameId}/${mode}`;
}

export function storedEdits(subject: TuningTarget): TuningValues {
  return tuningStore.read().edits[editsKey(subject)] ?? {};
}

/** Stores only what differs between `before` and `after`, so that another tab's edits stay. */
export function storeEdits(subject: TuningTarget, before: TuningValues, after: TuningValues): void {
  const changed = changesFrom(before, after);
  const dropped = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  if (Object.keys(changed).length + dropped.length === 0) return;
  const key = editsKey(subject);
  tuningStore.update((stored) => {
    const { [key]: own, ...others } = stored.edits;
    const kept = Object.entries({ ...own, ...changed }).filter(([name]) => !dropped.includes(name));
    const edits = kept.length > 0 ? { ...others, [key]: Object.fromEntries(kept) } : others;
    return { ...stored, edits };
  });
}

export function isPresetOf({ gameId, mode }: TuningTarget, preset: Preset): boolean {
  return preset.game === gameId && preset.mode === mode;
}

/** With no values, removes the preset of that name. Returns whether the browser stored it. */
export function storePreset(subject: TuningTarget, name: string, values?: TuningValues): boolean {
  const added = values ? [{ game: subject.gameId, mode: subject.mode, name, values }] : [];
  return tuningStore.update((stored) => {
    const others = stored.presets.filter((one) => !isPresetOf(subject, one) || one.name !== name);
    return { ...stored, presets: [...others, ...added] };
  });
}
