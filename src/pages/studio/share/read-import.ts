import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { showValue } from '#kit/tuning/check.ts';
import { isSection } from '#kit/tuning/file.ts';
import { completeVariant, levelsOf, type GameData } from '#variants/fit.ts';
import { readJsonFile } from '#variants/file.ts';
import { readVariant, type Variant } from '#variants/format.ts';
import { checkLookNames } from '#variants/look-names.ts';
import type { Change } from '../editor/history';

type Json = Readonly<Record<string, unknown>>;

function section(json: Json, name: string): Json {
  const found = json[name];
  if (isSection(found)) return found;
  throw new Error(`${name} is ${showValue(found)}, but it must be an object of values.`);
}

const isVariant = (json: Json): boolean =>
  ['format', 'game', 'values'].some((name) => name in json);

/**
 * A game's tuning.json and a bare object of values both become a variant's `values`. Its levels.json,
 * words.json or deck.json becomes the variant's `levels`.
 */
function asVariantParts({ schema }: GameData, mode: ModeId, json: Json): Json {
  if (isVariant(json) || Array.isArray(json.levels)) return json;
  if (Array.isArray(json.words ?? json.pairs)) return { version: json.version, levels: json };
  if (!('classic' in json || 'deluxe' in json)) return { values: json };
  const palette = Object.entries('palette' in json ? section(json, 'palette') : {});
  const shown = palette.filter(([key]) => (schema.fields[key]?.only ?? mode) === mode);
  return {
    version: json.version,
    values: { ...Object.fromEntries(shown), ...section(json, mode) },
  };
}

export interface Imported {
  /** With every value. */
  readonly variant: Variant;
  /** What one of a game's own files, or bare values, add to the open design. */
  readonly change?: Change;
}

/** A file brought to the studio. */
export function readImport(
  game: GameEntry,
  data: Playable,
  mode: ModeId,
  file: File,
): Promise<Imported> {
  return readJsonFile(file, async (json) => {
    const variant = readVariant(
      isSection(json) ? { game: game.id, mode, ...asVariantParts(data, mode, json) } : json,
    );
    const whole = completeVariant(game, data, variant);
    await checkLookNames(game, data, variant);
    if (!isSection(json) || isVariant(json)) return { variant: whole };
    if (variant.mode !== mode) {
      throw new Error(`mode is "${variant.mode}", but here it must be "${mode}". Change the mode.`);
    }
    const values = Object.entries(whole.values).filter(([key]) => key in variant.values);
    const levels = variant.levels !== undefined && {
      levels: levelsOf(game, data, variant),
      details: { typedWords: undefined },
    };
    return { variant: whole, change: { values: Object.fromEntries(values), ...levels } };
  });
}
