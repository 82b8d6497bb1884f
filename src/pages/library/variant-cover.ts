import type { GameEntry } from '#kit/contract/entry.ts';
import { thumbnailOf } from '#kit/contract/modes.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { pictureUrl } from '#kit/levels/picture.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { fitVariant, withLegacy } from '#variants/fit.ts';
import type { Variant } from '#variants/format.ts';
import { levelPicture } from '#variants/picture.ts';

const COLOUR = /#[\da-f]{6}\b/gi;

/** The game's own colours, then every shade that its sprites make of them, always in one order. */
function shadesOf({ art }: Playable, tuning: TuningValues): string[] {
  return JSON.stringify([tuning, art(tuning, {})]).match(COLOUR) ?? [];
}

/**
 * A thumbnail with each shade swapped for the one that takes its place in the sprites. Drawing it
 * afresh would need the games' thumbnail code, which would split every game's download in two.
 */
function recolour(
  svg: string,
  playable: Playable,
  defaults: TuningValues,
  tuning: TuningValues,
): string {
  const colours = Object.entries(tuning).filter(
    ([key]) => playable.schema.fields[key]?.kind === 'color',
  );
  const wanted = shadesOf(playable, { ...defaults, ...Object.fromEntries(colours) });
  const shades = shadesOf(playable, defaults);
  return svg.replace(COLOUR, (shade) => wanted[shades.indexOf(shade)] ?? shade);
}

/** The URL of a picture of a personal variant's first level, or of its game in its colours. */
export async function coverOf(game: GameEntry, variant: Variant): Promise<string> {
  const { default: playable } = await game.load();
  const opened = fitVariant(game, playable, withLegacy(playable, variant));
  const level = levelPicture(playable.levels, opened);
  if (level) return pictureUrl(level);
  const defaults = readTuningFile(game.id, playable.schema, playable.tuningFile, variant.mode);
  const thumbnail = thumbnailOf(game, variant.mode);
  const response = await fetch(thumbnail).catch(() => undefined);
  if (!response?.ok) return thumbnail;
  const svg = recolour(await response.text(), playable, defaults, opened.tuning);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
