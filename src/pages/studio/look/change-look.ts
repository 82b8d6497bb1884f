import type { Look, OwnSound, Picture } from '#kit/look/look.ts';
import { readLook } from '#kit/look/read-look.ts';
import { MAX_VARIANT_BYTES, variantFileText, type Variant } from '#variants/format.ts';
import type { Studio } from '../studio';

/** Left free for the levels and words that are added after the pictures. */
const SPARE_BYTES = 100_000;

/** Entries to put into a look. One that is `undefined` goes back to the game's own. */
export interface LookChange {
  readonly pictures?: Readonly<Record<string, Picture | undefined>>;
  readonly sounds?: Readonly<Record<string, OwnSound | 'silent' | undefined>>;
}

function merged(entries: object = {}, changes: object = {}): object {
  const all = Object.entries({ ...entries, ...changes });
  return Object.fromEntries(all.filter(([, entry]) => entry !== undefined));
}

const lengthOf = (picture?: Picture): number => JSON.stringify(picture ?? '').length;

/** The variant's look after a change. Throws a message if the variant could no longer be a file. */
export function changedLook(variant: Variant, change: LookChange): Look | undefined {
  const { pictures, sounds } = variant.look ?? {};
  const look = readLook({
    pictures: merged(pictures, change.pictures),
    sounds: merged(sounds, change.sounds),
  });
  const grows = Object.entries(change.pictures ?? {}).some(
    ([id, picture]) => lengthOf(picture) > lengthOf(pictures?.[id]),
  );
  if (
    grows &&
    new Blob([variantFileText({ ...variant, look })]).size > MAX_VARIANT_BYTES - SPARE_BYTES
  ) {
    throw new Error(
      `There is no room for this picture: a variant can hold ${MAX_VARIANT_BYTES / 1e6} MB in all. Remove another imported picture first.`,
    );
  }
  return look;
}

/** One step of Undo, or more of the same `gesture`'s. Throws as `changedLook` does. */
export function changeLook({ editor, draft }: Studio, change: LookChange, gesture?: object): void {
  const look = changedLook({ ...draft.variant, look: editor.details.look }, change);
  editor.dispatch({ type: 'change', details: { look }, gesture });
}
