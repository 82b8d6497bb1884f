import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { slugOf } from '#lib/slug.ts';

/** What a menu or a card shows of a file in `scenes/<id>/variants/`. */
export interface VariantSummary {
  readonly game: string;
  readonly file: string;
  readonly slug: string;
  readonly mode: ModeId;
  readonly name: string;
  readonly description: string;
  readonly difficulty?: GameEntry['difficulty'];
  /** It is on the library's shelf. The others, such as Easy, are only in their game's menu. */
  readonly remix: boolean;
  /** The URL of a remix's 8:5 picture, in its own colours or of its first level. */
  readonly picture?: string;
}

// scripts/vite/variant-files.ts answers `?summary`, with null for a file that has a fault.
const summaries = import.meta.glob<VariantSummary | null>('../../scenes/*/variants/*.json', {
  eager: true,
  query: '?summary',
  import: 'default',
});

/** Remixes last. Home and the play page must `import()` this module, to keep their downloads small. */
export const SHIPPED_VARIANTS: readonly VariantSummary[] = Object.values(summaries)
  .filter((summary) => summary !== null)
  .sort((one, other) => Number(one.remix) - Number(other.remix));

export function variantsOf(gameId: string): VariantSummary[] {
  return SHIPPED_VARIANTS.filter(({ game }) => game === gameId);
}

/** The one of that slug in `mode`, else the one in another mode. */
export function findShippedVariant(
  gameId: string,
  slug: string,
  mode: ModeId,
): VariantSummary | undefined {
  const named = variantsOf(gameId).filter((variant) => variant.slug === slugOf(slug));
  return named.find((variant) => variant.mode === mode) ?? named[0];
}
