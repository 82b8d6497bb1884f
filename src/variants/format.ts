import { MODE_IDS, type GameEntry, type ModeId, type Options } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import type { Look } from '#kit/look/look.ts';
import { readLook } from '#kit/look/read-look.ts';
import { showValue } from '#kit/tuning/check.ts';
import { isSection } from '#kit/tuning/file.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { nearestName } from '#kit/tuning/suggest.ts';
import { SITE_NAME } from '#lib/site.ts';
import {
  DIFFICULTIES,
  MAX_VARIANT_AUTHOR,
  MAX_VARIANT_OBJECTIVE,
  MAX_VARIANT_DESCRIPTION,
  MAX_VARIANT_NAME,
} from './variant';

export const VARIANT_FORMAT = 'gamebar-variant';
/** The first release exported a game, a mode and values under this name. */
const OLD_EXPORT_FORMAT = 'gamebar-tuning';
/** Version 2 adds the author, the objective and the look. A variant with none is written as 1. */
export const VARIANT_VERSION = 2;
/** Of a file, or of a link once unpacked. */
export const MAX_VARIANT_BYTES = 1_000_000;

/** A variant as files, links and storage hold it. `fitVariant` checks it against its game. */
export interface Variant {
  readonly format: typeof VARIANT_FORMAT;
  readonly version: 1 | typeof VARIANT_VERSION;
  readonly game: string;
  readonly mode: ModeId;
  /** Empty until somebody names it. */
  readonly name: string;
  readonly description: string;
  readonly difficulty?: GameEntry['difficulty'];
  readonly author?: string;
  readonly objective?: string;
  /** False keeps a shipped variant, such as Easy, in its game's menu and off the library's shelf. */
  readonly remix?: boolean;
  readonly options: Options;
  readonly values: TuningValues;
  /** A list of levels, or a word list. */
  readonly levels?: unknown;
  readonly look?: Look;
}

/** A variant of the given parts. Options of comfort are left to each player. */
export function makeVariant(game: GameEntry, mode: ModeId, parts: Partial<Variant>): Variant {
  const comforts = (modeOf(game, mode).options ?? []).filter(({ comfort }) => comfort);
  const options = Object.entries(parts.options ?? {}).filter(
    ([name]) => !comforts.some(({ id }) => id === name),
  );
  return readVariant({ ...parts, game: game.id, mode, options: Object.fromEntries(options) });
}

export function variantFileText(variant: Variant): string {
  return `${JSON.stringify(variant, null, 2)}\n`;
}

function fault(name: string, value: unknown, allowed: string): Error {
  return new Error(`${name} is ${showValue(value)}, but it must be ${allowed}.`);
}

/** One line, without control characters or those that reorder the text around it. */
function lineOf(name: string, value: unknown, limit: number): string {
  if (value === undefined || value === null) return '';
  if (typeof value !== 'string') throw fault(name, value, 'text');
  const line = value
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .trim();
  if (line.length > limit) throw fault(name, line, `at most ${limit} characters long`);
  return line;
}

function oneOf<Word extends string>(name: string, value: unknown, words: readonly Word[]): Word {
  const typed = typeof value === 'string' && value.trim().toLowerCase();
  const found = words.find((word) => word.toLowerCase() === typed);
  if (!found) throw fault(name, value, words.map(showValue).join(' or '));
  return found;
}

function sectionOf(name: string, value: unknown = {}): Readonly<Record<string, unknown>> {
  if (!isSection(value)) throw fault(name, value, 'an object of values');
  return value;
}

function optionsOf(value: unknown): Options {
  const entries = Object.entries(sectionOf('options', value));
  return Object.fromEntries(
    entries.map(([id, choice]) => [id, lineOf(`options.${id.slice(0, 40)}`, choice, 100)]),
  );
}

function valuesOf(json: unknown): TuningValues {
  const values = sectionOf('values', json);
  const nested = Object.keys(values).find((key) => typeof values[key] === 'object');
  if (nested === undefined) return values as TuningValues;
  throw fault(nested.slice(0, 40), values[nested], 'a number, a colour, true or false');
}

/** The one check of a variant's shape. The error completes "<file>: …". */
export function readVariant(json: unknown): Variant {
  if (!isSection(json)) throw new Error(`it holds ${showValue(json)}, but must hold an object.`);
  const { format = VARIANT_FORMAT, version = VARIANT_VERSION, difficulty, remix } = json;
  if (format !== VARIANT_FORMAT && format !== OLD_EXPORT_FORMAT)
    throw fault('format', format, showValue(VARIANT_FORMAT));
  if (version !== 1 && version !== VARIANT_VERSION) {
    const isNewer = typeof version === 'number' && version > VARIANT_VERSION;
    if (isNewer)
      throw new Error(`it was made by a newer ${SITE_NAME}. Reload the page and try again.`);
    throw fault('version', version, `1 or ${VARIANT_VERSION}`);
  }
  if (remix !== undefined && typeof remix !== 'boolean')
    throw fault('remix', remix, 'true or false');

  const author = lineOf('author', json.author, MAX_VARIANT_AUTHOR) || undefined;
  const objective = lineOf('objective', json.objective, MAX_VARIANT_OBJECTIVE) || undefined;
  const look = readLook(json.look);
  const variant: Variant = {
    format: VARIANT_FORMAT,
    version: author || objective || look ? VARIANT_VERSION : 1,
    game: lineOf('game', json.game, 100).toLowerCase(),
    mode: oneOf('mode', json.mode ?? 'classic', MODE_IDS),
    name: lineOf('name', json.name, MAX_VARIANT_NAME),
    description: lineOf('description', json.description, MAX_VARIANT_DESCRIPTION),
    difficulty: difficulty ? oneOf('difficulty', difficulty, DIFFICULTIES) : undefined,
    author,
    objective,
    remix,
    options: optionsOf(json.options),
    values: valuesOf(json.values),
    levels: json.levels ?? undefined,
    look,
  };
  const known = Object.keys(variant);
  const stray = Object.keys(json).find((name) => !known.includes(name));
  if (stray !== undefined) {
    const meant = nearestName(stray, known);
    const help = meant ? `Did you mean ${meant}?` : `It has: ${known.join(', ')}.`;
    throw new Error(`a variant has no part ${showValue(stray)}. ${help}`);
  }
  if (!variant.game) throw fault('game', json.game, 'the id of a game');
  return variant;
}
