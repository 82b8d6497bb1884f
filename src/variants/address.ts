import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import type { OpenedVariant } from './variant';
import { withLegacy, type GameData } from './fit';
import { variantCodeIn } from '#runs/record/links.ts';
import { loadShippedVariant, readShippedVariant } from './shipped-file';
import type { Variant } from './format';
import { openVariant, readVariantLink } from './link';

/** A link's variant, else a shipped one, ready to play. Throws a message for the player. */
export async function openNamedVariant(
  game: GameEntry,
  data: GameData,
  mode: ModeId,
  { slug = '', code }: { slug?: string; code?: string },
): Promise<OpenedVariant> {
  return code === undefined
    ? loadShippedVariant(game, data, slug, mode)
    : openVariant(game, data, code);
}

/** The variant of an address's `#variant=`, else of its `?variant=`. Throws a message for the player. */
export async function variantInAddress(
  game: GameEntry,
  data: GameData,
  mode: ModeId,
  slug: string | null,
  hash: string,
): Promise<Variant | undefined> {
  const code = variantCodeIn(hash);
  if (code !== undefined) return withLegacy(data, readVariantLink(game, code));
  return slug ? (await readShippedVariant(game, slug, mode))[0] : undefined;
}
