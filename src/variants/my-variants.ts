// What a person can do with the list of designs.
import type { GameEntry } from '#kit/contract/entry.ts';
import { showNotice } from '#lib/notices.ts';
import { NO_DETAILS, sharedDetails, titleOf, type Contents, type Design } from './design';
import { designStore } from './design-store';
import { makeVariant, type Variant } from './format';
import { MAX_VARIANT_NAME } from './variant';

/** It may hold values or levels that are at fault. */
export function variantOf(game: GameEntry, design: Design): Variant {
  const { mode, values, levels, details } = design;
  return makeVariant(game, mode, {
    ...sharedDetails(details),
    name: titleOf(design),
    values,
    levels,
  });
}

export function contentsOf(variant: Variant): Contents {
  const { game, mode, values, levels } = variant;
  return { game, mode, values, levels, details: sharedDetails(variant) };
}

export function studioPath({ game, mode, id }: Design): string {
  return `/tune/${game}?${new URLSearchParams({ mode, design: id })}`;
}

/** Makes a new design, and says in a notice whether it was stored. */
export async function keepVariant(variant: Variant): Promise<void> {
  const title = titleOf(designStore.edit(contentsOf(variant)));
  const text = (await designStore.save())
    ? `Kept “${title}” in My variants, in the library.`
    : `Kept “${title}” for this tab only. Export it to be safe.`;
  showNotice({ id: 'variant-kept', text });
}

export function renameDesign(id: string, name: string, store = designStore): void {
  const design = store.known.get(id);
  if (design) store.edit({ ...design, details: { ...design.details, name } }, id);
}

export function duplicateDesign(design: Design, store = designStore): Design {
  const name = `${titleOf(design).slice(0, MAX_VARIANT_NAME - 5)} copy`;
  return store.edit({ ...design, details: { ...design.details, name } });
}

/** Offers Undo in a notice. */
export function deleteDesign(id: string, store = designStore): void {
  const design = store.known.get(id);
  if (!design || design.isDeleted) return;
  const empty = { game: design.game, mode: design.mode, values: {}, details: NO_DETAILS };
  store.edit({ ...empty, isDeleted: true }, id);
  // If another tab has edited it since, that edit stays too.
  const run = (): unknown => store.edit(design, store.known.get(id)?.isDeleted ? id : undefined);
  const text = `Deleted “${titleOf(design)}”.`;
  showNotice({ id: `deleted ${id}`, text, action: { label: 'Undo', run } });
}
