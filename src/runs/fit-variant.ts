import type { GameEntry, ModeEntry, Options } from '../../scenes/kit/contract/entry';
import type { Playable } from '../../scenes/kit/contract/playable';
import { hashText } from '../../scenes/kit/run/random';
import { checkTuning, showValue } from '../../scenes/kit/tuning/check';
import { readTuningFile } from '../../scenes/kit/tuning/file';
import { fieldsOf, type TuningSchema } from '../../scenes/kit/tuning/schema';
import type { OpenedVariant } from './variant';
import type { Variant } from './variant-format';

export const UNNAMED_VARIANT = 'Tuned variant';
const MOST_PROBLEMS = 5;

/** The parts of a game that decide whether a variant fits it. None of them needs Phaser. */
export type GameData = Pick<Playable, 'schema' | 'tuningFile'>;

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

/** Colours are left out, and so is a value at its `legacy`, so that an id outlasts a release. */
function idOf(
  schema: TuningSchema,
  { mode, options, tuning }: Omit<OpenedVariant, 'info'>,
): string {
  const values = fieldsOf(schema, mode)
    .filter(([key, field]) => field.kind !== 'color' && tuning[key] !== field.legacy)
    .map(([key]) => `${key}=${String(tuning[key])}`);
  const chosen = Object.entries(options).map(([id, value]) => `${id}:${value}`);
  return hashText([mode, ...[...values, ...chosen].sort()].join()).toString(36);
}

/**
 * The one check of a variant against its game. A value that it lacks takes the default. Give a
 * shipped variant's `slug`. The error has one fault to a line.
 */
export function fitVariant(
  game: GameEntry,
  { schema, tuningFile }: GameData,
  variant: Variant,
  slug?: string,
): OpenedVariant {
  const { mode, options, name, description, difficulty } = variant;
  if (variant.game !== game.id) {
    throw new Error(`game is ${showValue(variant.game)}, but here it must be "${game.id}".`);
  }
  const modeEntry = game.modes[mode];
  if (!modeEntry) throw new Error(`mode is "${mode}", but ${game.title} has no such mode.`);
  checkOptions(modeEntry, options);

  const defaults = readTuningFile(game.id, schema, tuningFile, mode);
  const checked = checkTuning(schema, mode, variant.values, defaults);
  if (!checked.ok) {
    const messages = checked.problems.map(({ message }) => message);
    throw new Error(messages.slice(0, MOST_PROBLEMS).join('\n'));
  }

  const play = { mode, options, tuning: checked.values };
  const id = slug ?? idOf(schema, play);
  const shipped = slug !== undefined;
  return { ...play, info: { id, shipped, name: name || UNNAMED_VARIANT, description, difficulty } };
}
