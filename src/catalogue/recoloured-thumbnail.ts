import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { thumbnailOf } from '#kit/contract/modes.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';

const COLOUR = /#[\da-f]{6}\b/gi;

/** The game's own colours, then every shade that its sprites make of them, always in one order. */
function shadesOf({ art }: Playable, tuning: TuningValues): string[] {
  return JSON.stringify([tuning, art(tuning, {})]).match(COLOUR) ?? [];
}

/**
 * The URL of a thumbnail with each shade swapped for the one that takes its place in the sprites.
 * Drawing it afresh would need the games' thumbnail code, which would split every game's download.
 */
export async function recolouredThumbnail(
  game: GameEntry,
  playable: Playable,
  { mode, tuning }: { readonly mode: ModeId; readonly tuning: TuningValues },
): Promise<string> {
  const thumbnail = thumbnailOf(game, mode);
  const defaults = readTuningFile(game.id, playable.schema, playable.tuningFile, mode);
  const colours = Object.entries(tuning).filter(
    ([key, value]) => playable.schema.fields[key]?.kind === 'color' && value !== defaults[key],
  );
  const response = colours.length > 0 && (await fetch(thumbnail).catch(() => undefined));
  if (!response || !response.ok) return thumbnail;
  const wanted = shadesOf(playable, { ...defaults, ...Object.fromEntries(colours) });
  const shades = shadesOf(playable, defaults);
  const svg = (await response.text()).replace(
    COLOUR,
    (shade) => wanted[shades.indexOf(shade)] ?? shade,
  );
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
