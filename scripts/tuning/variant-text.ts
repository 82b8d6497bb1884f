// Reads and writes the text of a shipped variant, for the dev server and the build.
import type { GameEntry } from '#kit/contract/entry.ts';
import { sameLevels } from '#kit/levels/check.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import { parseJsonText } from '#lib/json-text.ts';
import type { VariantSummary } from '#variants/shipped.ts';
import { slugOfFile } from '#lib/slug.ts';
import { defaultLevels, fitVariant, type GameData } from '#variants/fit.ts';
import { variantFileText, readVariant, type Variant } from '#variants/format.ts';

export { fileSlugOf, slugOf, slugOfFile } from '#lib/slug.ts';
export { fitVariant, readVariant };

/** A variant that was exported without a name takes its file's. */
export function parseVariantText(file: string, text: string): Variant {
  const variant = readVariant(parseJsonText(text));
  const slug = slugOfFile(file);
  if (!slug) throw new Error('its name has no letter or digit to make an address of. Rename it.');
  const namedMode = /\.(classic|deluxe)\.json$/.exec(file)?.[1] ?? variant.mode;
  if (namedMode !== variant.mode) {
    throw new Error(`mode is "${variant.mode}", but the file is named for ${namedMode}.`);
  }
  const words = slug.replaceAll('-', ' ');
  return readVariant({
    ...variant,
    name: variant.name || words.charAt(0).toUpperCase() + words.slice(1),
  });
}

export function summaryOf(game: string, file: string, variant: Variant): VariantSummary {
  const { mode, name, description, difficulty, remix = true } = variant;
  return { game, file, slug: slugOfFile(file), mode, name, description, difficulty, remix };
}

/** Only the values and levels that differ from the game's, so that a diff is short and the variant follows new defaults. */
export function publishedText(game: GameEntry, data: GameData, variant: Variant): string {
  const defaults = readTuningFile(game.id, data.schema, data.tuningFile, variant.mode);
  const values = Object.fromEntries(
    Object.entries(variant.values).filter(([key, value]) => value !== defaults[key]),
  );
  const { levels } = fitVariant(game, data, variant);
  const isOwn = !sameLevels(levels, defaultLevels(game, data, variant.mode));
  return variantFileText({ ...variant, values, levels: isOwn ? levels : undefined });
}
