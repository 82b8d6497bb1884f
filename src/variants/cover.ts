import type { GameEntry } from '#kit/contract/entry.ts';
import { thumbnailOf } from '#kit/contract/modes.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { pictureUrl } from '#kit/levels/picture.ts';
import type { Skin } from '#kit/look/skin.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { deckPicture, levelPicture } from './picture';
import type { OpenedVariant } from './variant';

/** Stands in while a cover is drawn, so that the stock picture is never seen. */
export const NO_COVER = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;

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
  const wanted = shadesOf(playable, tuning);
  const shades = shadesOf(playable, defaults);
  return svg.replace(COLOUR, (shade) => wanted[shades.indexOf(shade)] ?? shade);
}

/** The URL of a variant's picture: its own deck, cast or first level, or its game in its colours. */
export async function coverOf(
  game: GameEntry,
  playable: Playable,
  variant: Pick<OpenedVariant, 'mode' | 'options' | 'tuning' | 'levels'>,
  skin?: Skin,
): Promise<string> {
  const { mode, tuning } = variant;
  const drawn =
    deckPicture(playable.levels, variant, (skin ?? playable).art) ??
    skin?.poster(tuning, variant.options) ??
    levelPicture(playable.levels, variant);
  if (drawn) return pictureUrl(drawn);
  const defaults = readTuningFile(game.id, playable.schema, playable.tuningFile, mode);
  const thumbnail = thumbnailOf(game, mode);
  const colours = Object.entries(tuning).filter(
    ([key, value]) => playable.schema.fields[key]?.kind === 'color' && value !== defaults[key],
  );
  if (colours.length === 0) return thumbnail;
  const response = await fetch(thumbnail).catch(() => undefined);
  if (!response?.ok) return thumbnail;
  const wanted = { ...defaults, ...Object.fromEntries(colours) };
  const svg = recolour(await response.text(), playable, defaults, wanted);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
