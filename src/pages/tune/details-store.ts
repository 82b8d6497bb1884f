import { useAtomValue } from 'jotai';
import * as v from 'valibot';
import type { ModeId } from '../../../scenes/kit/contract/entry';
import { storedValue } from '../../device/stored-value';
import { versionedFormat } from '../../device/versioned-format';
import { DIFFICULTIES, MAX_VARIANT_DESCRIPTION, MAX_VARIANT_NAME } from '../../runs/variant-format';

const Details = v.object({
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_VARIANT_NAME)), ''),
  description: v.optional(v.pipe(v.string(), v.maxLength(MAX_VARIANT_DESCRIPTION)), ''),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  options: v.optional(v.record(v.string(), v.string()), {}),
});
/** The parts of the variant being made that are neither values nor levels. */
export type Details = v.InferOutput<typeof Details>;

const NO_DETAILS = v.parse(Details, {});

const detailsStore = storedValue(
  'gamebar_studio',
  versionedFormat(1, { details: v.optional(v.record(v.string(), Details), {}) }),
);

export function useDetails(
  gameId: string,
  mode: ModeId,
): [details: Details, change: (changes: Partial<Details>) => void] {
  const key = `${gameId}/${mode}`;
  const details = useAtomValue(detailsStore.atom).details[key] ?? NO_DETAILS;
  const change = (changes: Partial<Details>): void =>
    void detailsStore.update((stored) => ({
      ...stored,
      details: { ...stored.details, [key]: { ...NO_DETAILS, ...stored.details[key], ...changes } },
    }));
  return [details, change];
}
