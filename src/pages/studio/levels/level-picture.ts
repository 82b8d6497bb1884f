import { pictureUrl } from '#kit/levels/picture.ts';
import type { GridSpec, Level } from '#kit/levels/spec.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';

interface LevelPicture {
  readonly url: string;
  readonly width: number;
  readonly height: number;
}

/** An edit makes new objects of all the levels, but they keep their rows, and drawing is slow. */
const drawn = new WeakMap<
  Level['rows'],
  LevelPicture & { toggles: string; tuning: TuningValues }
>();

export function pictureOf(spec: GridSpec, level: Level, tuning: TuningValues): LevelPicture {
  const toggles = String(level.toggles);
  const known = drawn.get(level.rows);
  if (known?.toggles === toggles && known.tuning === tuning) return known;
  const sprite = spec.draw(level, tuning);
  const picture = { url: pictureUrl(sprite), width: sprite.width, height: sprite.height };
  drawn.set(level.rows, { ...picture, toggles, tuning });
  return picture;
}
