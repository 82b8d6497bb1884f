import { sameLevels } from '../../scenes/kit/levels/check';
import { levelsOfRun } from '../../scenes/kit/levels/progress';
import type { LevelSpec } from '../../scenes/kit/levels/spec';
import { sprite, svgDocument, type Sprite } from '../../scenes/kit/stage/art';
import type { TuningValues } from '../../scenes/kit/tuning/schema';
import type { OpenedVariant } from '../../src/runs/variant';

const ASPECT = 8 / 5;

/** The first level, across its whole width and from just above its grid. */
function levelPicture(spec: LevelSpec | undefined, variant: OpenedVariant): Sprite | undefined {
  if (spec?.kind !== 'grid' || !variant.levels || sameLevels(variant.levels, spec.released)) {
    return undefined;
  }
  const [first] = levelsOfRun(spec, variant);
  if (!first) return undefined;
  const { width, height, svg } = spec.draw(first.level, variant.tuning);
  const grid = spec.gridBox(variant.tuning);
  const shown = Math.min(height, width / ASPECT);
  const centred = grid.y + (grid.height - shown) / 2;
  const top = Math.max(0, Math.min(centred, height - shown));
  return sprite(width, shown, `<g transform="translate(0 ${-top})">${svg}</g>`);
}

/** An SVG file for a variant's card: its own level, or else the game's picture in its colours. */
export function cardPicture(
  variant: OpenedVariant,
  thumbnail: (tuning: TuningValues) => Sprite,
  spec?: LevelSpec,
): string {
  return svgDocument(levelPicture(spec, variant) ?? thumbnail(variant.tuning))
    .replace(/\s+/g, ' ')
    .replace(/(\.\d{3})\d+/g, '$1');
}
