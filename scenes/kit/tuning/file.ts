import { MODE_IDS, type ModeId } from '../contract/entry';
import { checkTuning, showValue } from './check';
import { withLegacyValues, type TuningSchema, type TuningValues } from './schema';
import { nearestName } from './suggest';

export const TUNING_FILE_VERSION = 1;
const SECTIONS: readonly string[] = ['version', ...MODE_IDS, 'palette'];

type Section = Readonly<Record<string, unknown>>;

export function isSection(value: unknown): value is Section {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A mode's values from the contents of a `tuning.json`. Throws a message that names each fault. */
export function readTuningFile(
  gameId: string,
  schema: TuningSchema,
  file: unknown,
  mode: ModeId,
): TuningValues {
  const fault = (...messages: string[]): Error =>
    new Error(messages.map((text) => `scenes/${gameId}/tuning.json: ${text}`).join('\n'));

  if (!isSection(file)) throw fault(`it holds ${showValue(file)}, but must hold an object.`);
  if (file.version !== TUNING_FILE_VERSION) {
    throw fault(`version is ${showValue(file.version)}, but it must be ${TUNING_FILE_VERSION}.`);
  }
  const stray = Object.keys(file).find((name) => !SECTIONS.includes(name));
  if (stray !== undefined) {
    const meant = nearestName(stray, SECTIONS);
    const help = meant ? ` Did you mean ${meant}?` : '';
    throw fault(`there is a section "${stray}", but only ${SECTIONS.join(', ')} exist.${help}`);
  }

  const section = (name: string): Section => {
    const found = file[name];
    if (isSection(found)) return found;
    throw fault(`${name} is ${showValue(found)}, but it must be an object of values.`);
  };
  const own = section(mode);
  const shown: Record<string, unknown> = {};
  const hidden: Record<string, string> = {};
  for (const [key, value] of Object.entries(section('palette'))) {
    const field = schema.fields[key];
    // The other mode's colours ride along, so that the modes can share their art.
    if (field?.kind === 'color' && field.only && field.only !== mode) hidden[key] = String(value);
    else shown[key] = value;
  }

  // A file that predates a value keeps the rule that it was written for.
  const values = withLegacyValues(schema, mode, { ...shown, ...own });
  const checked = checkTuning(schema, mode, values, hidden);
  if (checked.ok) return checked.values;
  throw fault(
    ...checked.problems.map(({ key, message }) => {
      const inPalette = key in shown || schema.fields[key]?.kind === 'color';
      return `${inPalette ? 'palette' : mode}.${message}`;
    }),
  );
}
