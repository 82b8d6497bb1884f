// Reads the text of a shipped variant, for the dev server, the build and the thumbnails.
import { parseJsonText } from '../../scenes/kit/tuning/json-text';
import type { VariantSummary } from '../../src/lib/shipped-variants';
import { slugOfFile } from '../../src/lib/slug';
import { readVariant, type Variant } from '../../src/runs/variant-format';

export function parseVariantText(text: string): Variant {
  return readVariant(parseJsonText(text));
}

export function summaryOf(game: string, file: string, variant: Variant): VariantSummary {
  const { mode, name, description, difficulty, remix = true } = variant;
  return { game, file, slug: slugOfFile(file), mode, name, description, difficulty, remix };
}
