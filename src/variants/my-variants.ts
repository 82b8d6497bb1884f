import * as v from 'valibot';
import { storedValue } from '#device/stored-value.ts';
import { versionedFormat } from '#device/versioned-format.ts';
import { showNotice } from '#lib/notices.ts';
import { MAX_VARIANT_NAME, readVariant, type Variant } from './format';
import { PRESETS_KEY, VARIANTS_KEY } from './keys';

const StoredVariant = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return readVariant(dataset.value);
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);

/** Each holds every value, so that new defaults do not alter it. Newest first. */
export const myVariantsStore = storedValue(
  VARIANTS_KEY,
  versionedFormat(1, { variants: v.optional(v.array(StoredVariant), []) }),
);

const presetStore = storedValue(
  PRESETS_KEY,
  versionedFormat(1, { presets: v.optional(v.array(v.unknown()), []) }),
);

/** A game's mode has one variant of each name. */
export function hasSameName(one: Variant, other: Variant): boolean {
  return one.game === other.game && one.mode === other.mode && one.name === other.name;
}

export function hasSameContents(one: Variant, other: Variant): boolean {
  const contents = ({ game, mode, options, values, levels }: Variant): string =>
    JSON.stringify([game, mode, levels, ...[options, values].map(sortedEntries)]);
  return contents(one) === contents(other);
}

function sortedEntries(record: object): unknown[] {
  return Object.entries(record).sort(([one], [other]) => (one < other ? -1 : 1));
}

/** Numbers the name if a different variant has it. */
function withFreeName(kept: readonly Variant[], variant: Variant): Variant {
  const base = variant.name || 'Untitled';
  for (let copy = 1; ; copy++) {
    const suffix = copy > 1 ? ` ${copy}` : '';
    const named = { ...variant, name: base.slice(0, MAX_VARIANT_NAME - suffix.length) + suffix };
    const holder = kept.find((other) => hasSameName(named, other));
    if (!holder || hasSameContents(holder, named)) return named;
  }
}

export interface Kept {
  readonly variant: Variant;
  /** False if the browser would not store it, so that it lasts only for this tab. */
  readonly isStored: boolean;
}

/** Takes the place of any variant of the same name. */
export function replaceVariant(variant: Variant): Kept {
  const isStored = myVariantsStore.update((stored) => ({
    ...stored,
    variants: [variant, ...stored.variants.filter((other) => !hasSameName(variant, other))],
  }));
  return { variant, isStored };
}

/** Never overwrites a different variant. */
export function addVariant(variant: Variant): Kept {
  return replaceVariant(withFreeName(myVariantsStore.read().variants, variant));
}

export function keptMessage({ variant, isStored }: Kept): string {
  return isStored
    ? `Kept “${variant.name}” in My variants, in the library.`
    : `Kept “${variant.name}” for this tab only. Export it to be safe.`;
}

/** Offers Undo in a notice. */
export function deleteVariant(variant: Variant): void {
  myVariantsStore.update((stored) => ({
    ...stored,
    variants: stored.variants.filter((other) => !hasSameName(variant, other)),
  }));
  showNotice({
    id: `deleted ${variant.game} ${variant.mode} ${variant.name}`,
    text: `Deleted “${variant.name}”.`,
    action: { label: 'Undo', run: () => addVariant(variant) },
  });
}

/** A preset leaves its old place only once it is stored in the new one. */
export function migratePresets(): void {
  const moved = presetStore.read().presets.filter((preset) => {
    const parsed = v.safeParse(StoredVariant, preset);
    return parsed.success && addVariant(parsed.output).isStored;
  });
  if (moved.length === 0) return;
  const texts = moved.map((preset) => JSON.stringify(preset));
  presetStore.update((stored) => ({
    ...stored,
    presets: stored.presets.filter((preset) => !texts.includes(JSON.stringify(preset))),
  }));
}
