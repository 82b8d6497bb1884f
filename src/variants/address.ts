import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { withLegacy, type GameData } from './fit';
import { variantCodeIn } from '#runs/record/links.ts';
import { readShippedVariant } from './shipped-file';
import type { Variant } from './format';
import { readVariantLink } from './link';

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
