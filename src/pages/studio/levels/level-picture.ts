import { pictureUrl } from '#kit/levels/picture.ts';
import type { GridSpec, Level } from '#kit/levels/spec.ts';
import type { Skin } from '#kit/look/skin.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';

interface LevelPicture {
  readonly url: string;
  readonly width: number;
  readonly height: number;
}

/** An edit makes new objects of all the levels, but they keep their rows, and drawing is slow. */
const drawn = new WeakMap<
  Level['rows'],
  LevelPicture & { toggles: string; tuning: TuningValues; skin?: Skin }
>();

export function pictureOf(
  spec: GridSpec,
  level: Level,
  tuning: TuningValues,
  skin?: Skin,
): LevelPicture {
  const toggles = String(level.toggles);
  const known = drawn.get(level.rows);
  if (known?.toggles === toggles && known.tuning === tuning && known.skin === skin) return known;
  const sprite = spec.draw(level, tuning, skin?.art);
  const picture = { url: pictureUrl(sprite), width: sprite.width, height: sprite.height };
  drawn.set(level.rows, { ...picture, toggles, tuning, skin });
  return picture;
}
