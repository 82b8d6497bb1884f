import { MODE_IDS, type GameEntry, type ModeId } from '#kit/contract/entry.ts';
import { showValue } from '#kit/tuning/check.ts';
import { failedToLoad } from '#lib/late.ts';
import { findShippedVariant, variantsOf, type VariantSummary } from './shipped';
import { fitVariant, type GameData } from './fit';
import type { OpenedVariant } from './variant';
import { readVariant, type Variant } from './format';

const FILES = import.meta.glob('../../scenes/*/variants/*.json', { import: 'default' });

export async function readShippedFile({ game, file }: VariantSummary): Promise<Variant> {
  return readVariant(await FILES[`../../scenes/${game}/variants/${file}`]?.().catch(failedToLoad));
}

/** The contents of a shipped variant's file, and its entry in the list. Throws a message for the player. */
export async function readShippedVariant(
  game: GameEntry,
  wanted: string,
  mode: ModeId,
): Promise<[Variant, VariantSummary]> {
  const listed = findShippedVariant(game.id, wanted, mode);
  if (!listed) {
    const slugs = [...new Set(variantsOf(game.id).map(({ slug }) => slug))];
    const others = slugs.length > 0 ? ` It has: ${slugs.join(', ')}.` : '';
    throw new Error(`${game.title} has no variant ${showValue(wanted)}.${others}`);
  }
  return [await readShippedFile(listed), listed];
}

/** A slug that only the other mode has opens in that mode. Throws a message for the player. */
export async function loadShippedVariant(
  game: GameEntry,
  playable: GameData,
  slug: string,
  mode: ModeId,
): Promise<OpenedVariant> {
  const [variant, listed] = await readShippedVariant(game, slug, mode);
  const modes = MODE_IDS.filter((id) => findShippedVariant(game.id, listed.slug, id)?.mode === id);
  const listing = { modes, picture: listed.picture };
  return { ...fitVariant(game, playable, variant, listed.slug), listing };
}
