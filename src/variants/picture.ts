import type { Playable } from '#kit/contract/playable.ts';
import { sameLevels } from '#kit/levels/check.ts';
import { levelsOnOffer } from '#kit/levels/choosable.ts';
import { hasGrid, type LevelSpec } from '#kit/levels/spec.ts';
import { sprite, type Sprite } from '#kit/stage/art.ts';
import type { OpenedVariant } from './variant';

const CARD_ASPECT = 8 / 5;

/** A variant's first level, if its levels are its own, cut to a card's shape round the grid. */
export function levelPicture(
  spec: LevelSpec | undefined,
  variant: Pick<OpenedVariant, 'levels' | 'tuning'>,
): Sprite | undefined {
  const { levels } = variant;
  if (spec?.kind !== 'grid' || !levels || sameLevels(levels, spec.released)) return undefined;
  const [first] = levelsOnOffer(spec, variant);
  if (!first || !hasGrid(first.level)) return undefined;
  const tuning = { ...variant.tuning, ...first.level.values };
  const { width, height, svg } = spec.draw(first.level, tuning);
  const grid = spec.gridBox(tuning);
  const shown = Math.min(height, width / CARD_ASPECT);
  const top = Math.max(0, Math.min(grid.y + (grid.height - shown) / 2, height - shown));
  return sprite(width, shown, `<g transform="translate(0 ${-top})">${svg}</g>`);
}

/** The cards of a variant's deck, if it has one. `art` is its skin's, or else the game's. */
export function deckPicture(
  spec: LevelSpec | undefined,
  { levels, tuning }: Pick<OpenedVariant, 'levels' | 'tuning'>,
  art: Playable['art'],
): Sprite | undefined {
  if (spec?.kind !== 'deck' || !levels || !('pairs' in levels)) return undefined;
  return levels.pairs.length > 0 ? spec.draw(levels.pairs, art(tuning, {}), tuning) : undefined;
}
