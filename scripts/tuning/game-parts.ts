// The parts of every game that need no Phaser. The globs start at the project's root.
import type { GameEntry } from '#kit/contract/entry.ts';
import type { Feats } from '#kit/levels/goal.ts';
import type { LevelSpec } from '#kit/levels/spec.ts';
import type { Sprite } from '#kit/stage/art.ts';
import type { TuningSchema, TuningValues } from '#kit/tuning/schema.ts';
import type { OpenedVariant } from '#variants/variant.ts';
import { levelPicture } from '#variants/picture.ts';
import { svgFileText } from './svg-file-text';

const modules = import.meta.glob(['/scenes/*/{game,tuning,levels,feats}.ts'], {
  eager: true,
  import: 'default',
});

type Draw = (tuning: TuningValues) => Sprite;
const thumbnails = import.meta.glob<{ default: Draw; deluxe?: Draw }>('/scenes/*/thumbnail.ts', {
  eager: true,
});

export interface GameParts {
  readonly entry: GameEntry;
  readonly schema: TuningSchema;
  readonly levels?: LevelSpec;
  readonly feats?: Feats;
  /** An SVG file for a variant's card: its own level, or else the game's picture in its colours. */
  readonly drawCard: (variant: OpenedVariant) => string;
}

export function partsOf(id: string): GameParts {
  const part = (name: string): unknown => modules[`/scenes/${id}/${name}.ts`];
  const drawings = thumbnails[`/scenes/${id}/thumbnail.ts`] as { default: Draw; deluxe?: Draw };
  const thumbnail = ({ mode, tuning }: OpenedVariant): Sprite =>
    ((mode === 'deluxe' && drawings.deluxe) || drawings.default)(tuning);
  const levels = part('levels') as LevelSpec | undefined;
  return {
    levels,
    feats: part('feats') as Feats | undefined,
    entry: part('game') as GameEntry,
    schema: part('tuning') as TuningSchema,
    drawCard: (variant) => svgFileText(levelPicture(levels, variant) ?? thumbnail(variant)),
  };
}
