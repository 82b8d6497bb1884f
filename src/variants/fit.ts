import type { GameEntry, ModeEntry, ModeId, Options } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { levelsToCarry, readLevels, sameLevels } from '#kit/levels/check.ts';
import { readLevelsFile } from '#kit/levels/file.ts';
import { fitFaults } from '#kit/levels/fit.ts';
import { listOf } from '#kit/levels/list.ts';
import { isAlwaysAlone, levelSpecOf, type Levels } from '#kit/levels/spec.ts';
import { checkTuning, showValue } from '#kit/tuning/check.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import { tunableValues, withLegacyValues } from '#kit/tuning/schema.ts';
import { identityOf } from './identity';
import { UNNAMED_VARIANT, type OpenedVariant } from './variant';
import type { Variant } from './format';

const MOST_PROBLEMS = 5;

/** The parts of a game that decide whether a variant fits it. None of them needs Phaser. */
export type GameData = Pick<Playable, 'schema' | 'tuningFile' | 'levels' | 'feats'>;

function checkOptions({ options: specs = [] }: ModeEntry, options: Options): void {
  for (const [id, value] of Object.entries(options)) {
    const choices = specs.find((spec) => spec.id === id)?.choices.map((choice) => choice.value);
    if (choices?.includes(value)) continue;
    const but = choices
      ? `it must be ${choices.map(showValue).join(' or ')}`
      : 'this mode has no such option';
    throw new Error(`options.${id.slice(0, 40)} is ${showValue(value)}, but ${but}.`);
  }
}

/** The levels in the game's own file, unless only the picker leads to those. */
export function defaultLevels(game: GameEntry, data: GameData, mode: ModeId): Levels | undefined {
  const spec = levelSpecOf(data, mode);
  return isAlwaysAlone(spec) ? undefined : readLevelsFile(game.id, spec);
}

/** A variant's own levels, checked, or else the game's. */
export function levelsOf(
  game: GameEntry,
  data: GameData,
  { mode, levels }: Variant,
): Levels | undefined {
  if (levels === undefined) return defaultLevels(game, data, mode);
  const spec = levelSpecOf(data, mode);
  const own = readLevels(spec, levels);
  return isAlwaysAlone(spec) && listOf(own).length === 0 ? undefined : own;
}

/**
 * What a variant must hold to play these levels. With none, a file plays the game's present levels
 * and a link its released ones, so they are left out only when they are both. Stock levels that are
 * played one at a time are never held, since a variant opens on those that it holds.
 */
export function levelsToHold(
  game: GameEntry,
  data: GameData,
  mode: ModeId,
  levels?: Levels,
): Levels | undefined {
  const spec = levelSpecOf(data, mode);
  const present = readLevelsFile(game.id, spec);
  const played = levels ?? present;
  const isPresent = sameLevels(played, present);
  if (isAlwaysAlone(spec)) return isPresent ? undefined : levelsToCarry(spec, played);
  return isPresent ? levelsToCarry(spec, played) : played;
}

/**
 * The one check of a variant against its game. A value that it lacks takes the default. Give a
 * shipped variant's `slug`. The error has one fault to a line.
 */
export function fitVariant(
  game: GameEntry,
  data: GameData,
  variant: Variant,
  slug?: string,
): OpenedVariant {
  const { mode, options, name, description, difficulty, author, objective, look } = variant;
  if (variant.game !== game.id) {
    throw new Error(`game is ${showValue(variant.game)}, but here it must be "${game.id}".`);
  }
  const modeEntry = game.modes[mode];
  if (!modeEntry) throw new Error(`mode is "${mode}", but ${game.title} has no such mode.`);
  checkOptions(modeEntry, options);

  const defaults = readTuningFile(game.id, data.schema, data.tuningFile, mode);
  const checked = checkTuning(data.schema, mode, variant.values, defaults);
  if (!checked.ok) {
    const messages = checked.problems.map(({ message }) => message);
    throw new Error(messages.slice(0, MOST_PROBLEMS).join('\n'));
  }

  const play = { mode, options, tuning: checked.values, levels: levelsOf(game, data, variant) };
  const faults = fitFaults(data, mode, play.tuning, play.levels);
  if (faults.length > 0) throw new Error(faults.slice(0, MOST_PROBLEMS).join('\n'));
  const id = slug ?? identityOf(data, play);
  const shipped = slug !== undefined;
  const label = { name: name || UNNAMED_VARIANT, description, difficulty, author, objective };
  return { ...play, look, info: { id, shipped, ...label } };
}

/** A variant from a link or storage, with what it does not hold as that was when it was made. */
export function withLegacy(data: GameData, variant: Variant): Variant {
  const values = withLegacyValues(data.schema, variant.mode, variant.values);
  const levels = variant.levels ?? levelSpecOf(data, variant.mode).released;
  return { ...variant, values, levels };
}

/** A checked copy that new defaults cannot alter, as links and storage hold it. */
export function completeVariant(game: GameEntry, data: GameData, variant: Variant): Variant {
  const { mode, tuning, levels } = fitVariant(game, data, variant);
  const values = tunableValues(data.schema, mode, tuning);
  return { ...variant, remix: undefined, values, levels: levelsToHold(game, data, mode, levels) };
}
