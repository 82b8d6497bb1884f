// The parts of every game that need no Phaser. The globs start at the project's root.
import type { GameEntry } from '#kit/contract/entry.ts';
import type { Feats } from '#kit/levels/goal.ts';
import type { LevelSpec } from '#kit/levels/spec.ts';
import type { Character } from '#kit/look/characters.ts';
import { loadSkin } from '#kit/look/load-skin.ts';
import type { Picture } from '#kit/look/look.ts';
import { characterSprite, pictureSprite, type PictureSprite } from '#kit/look/picture-sprite.ts';
import type { Sprite } from '#kit/stage/art.ts';
import type { TuningSchema, TuningValues } from '#kit/tuning/schema.ts';
import type { OpenedVariant } from '#variants/variant.ts';
import { deckPicture, levelPicture } from '#variants/picture.ts';
import type { CastModule } from '../characters';
import { svgFileText } from './svg-file-text';

const modules = import.meta.glob(['/scenes/*/{game,tuning,levels,feats}.ts'], {
  eager: true,
  import: 'default',
});

type Draw = (tuning: TuningValues) => Sprite;
const thumbnails = import.meta.glob<{ default: Draw; deluxe?: Draw }>('/scenes/*/thumbnail.ts', {
  eager: true,
});

const casts = import.meta.glob<CastModule>('/scenes/*/cast.ts', { eager: true });
const characters = Object.values(
  import.meta.glob<Character[]>('/scenes/*/characters.json', { eager: true, import: 'default' }),
).flat();

/** Node has no images to decode with, and this module can import nothing once it has loaded. */
async function spriteOf(picture: Picture): Promise<PictureSprite | undefined> {
  if (picture.kind !== 'character') return pictureSprite(picture);
  const { game, member } = picture;
  const found = characters.find((one) => one.game === game && one.member === member);
  return found && characterSprite(found);
}

async function posterOf(
  id: string,
  levels: LevelSpec | undefined,
  variant: OpenedVariant,
): Promise<Sprite | undefined> {
  const cast = casts[`/scenes/${id}/cast.ts`];
  if (!cast?.art) return undefined;
  const game = { art: cast.art, cast: async () => cast, sounds: {} };
  const skin = variant.look && (await loadSkin(game, variant.look, spriteOf));
  return (
    deckPicture(levels, variant, (skin ?? game).art) ??
    skin?.poster(variant.tuning, variant.options)
  );
}

export interface GameParts {
  readonly entry: GameEntry;
  readonly schema: TuningSchema;
  readonly levels?: LevelSpec;
  readonly feats?: Feats;
  /** An SVG file for a variant's card: its own cast or level, or else the game's picture in its colours. */
  readonly drawCard: (variant: OpenedVariant) => Promise<string>;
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
    drawCard: async (variant) =>
      svgFileText(
        (await posterOf(id, levels, variant)) ??
          levelPicture(levels, variant) ??
          thumbnail(variant),
      ),
  };
}
