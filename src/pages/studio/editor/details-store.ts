import * as v from 'valibot';
import { storedValue } from '#device/stored-value.ts';
import { versionedFormat } from '#device/versioned-format.ts';
import { DIFFICULTIES, MAX_VARIANT_DESCRIPTION, MAX_VARIANT_NAME } from '#variants/format.ts';
import { storageKey, type TuningTarget } from './draft';

const Details = v.object({
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_VARIANT_NAME)), ''),
  description: v.optional(v.pipe(v.string(), v.maxLength(MAX_VARIANT_DESCRIPTION)), ''),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  options: v.optional(v.record(v.string(), v.string()), {}),
  /** The Words box as it was typed, with the words that cannot be played. */
  typedWords: v.optional(v.string()),
});
/** The parts of the draft that are neither values nor levels. */
export type Details = v.InferOutput<typeof Details>;

/** Names every part, so that laying it over other details clears them. */
export const NO_DETAILS: Details = {
  ...v.parse(Details, {}),
  difficulty: undefined,
  typedWords: undefined,
};

export const detailsStore = storedValue(
  'gamebar_studio',
  versionedFormat(1, { details: v.optional(v.record(v.string(), Details), {}) }),
);

export function sameDetails(one: Details, other: Details): boolean {
  const parts = Object.keys(NO_DETAILS) as (keyof Details)[];
  return parts.every(
    (part) =>
      one[part] === other[part] || JSON.stringify(one[part]) === JSON.stringify(other[part]),
  );
}

export function storedDetails(subject: TuningTarget): Details {
  return { ...NO_DETAILS, ...detailsStore.read().details[storageKey(subject)] };
}

export function storeDetails(subject: TuningTarget, details: Details): void {
  detailsStore.update((stored) => ({
    ...stored,
    details: { ...stored.details, [storageKey(subject)]: details },
  }));
}
