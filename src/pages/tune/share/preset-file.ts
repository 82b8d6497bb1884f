import { checkTuning, showValue } from '../../../../scenes/kit/tuning/check';
import { isSection } from '../../../../scenes/kit/tuning/file';
import { parseJsonText } from '../../../../scenes/kit/tuning/json-text';
import type { TuningValues } from '../../../../scenes/kit/tuning/schema';
import { readText } from '../../../lib/read-text';
import { tunableValues, type TuningTarget } from '../editor/draft';

const FORMAT = 'gamebar-tuning';
const VERSION = 1;
const MAX_BYTES = 200_000;

type Json = Readonly<Record<string, unknown>>;

export function writePresetFile(subject: TuningTarget, tuning: TuningValues): string {
  const { gameId: game, mode } = subject;
  const values = tunableValues(subject, tuning);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, game, mode, values }, null, 2)}\n`;
}

/** Lays values over the defaults, and returns all that the mode can tune. Throws every fault. */
export function fillIn(subject: TuningTarget, defaults: TuningValues, values: Json): TuningValues {
  const checked = checkTuning(subject.schema, subject.mode, values, defaults);
  if (checked.ok) return tunableValues(subject, checked.values);
  throw new Error(checked.problems.map(({ message }) => message).join('\n'));
}

function section(json: Json, name: string): Json {
  const found = json[name];
  if (isSection(found)) return found;
  throw new Error(`${name} is ${showValue(found)}, but it must be an object of values.`);
}

/** The values in an exported file, in a game's tuning.json, or in a bare object. */
function valuesIn({ gameId, mode, schema }: TuningTarget, json: unknown): Json {
  if (!isSection(json)) throw new Error(`it holds ${showValue(json)}, but must hold an object.`);
  const expected = { format: FORMAT, version: VERSION, game: gameId, mode };
  const isWrapped = ['format', 'values', 'classic', 'deluxe'].some((name) => name in json);
  if (!isWrapped) return json;
  for (const [name, wanted] of Object.entries(expected)) {
    if (!(name in json) || json[name] === wanted) continue;
    throw new Error(
      `${name} is ${showValue(json[name])}, but here it must be ${showValue(wanted)}.`,
    );
  }
  if ('format' in json || 'values' in json) return section(json, 'values');
  const palette = Object.entries('palette' in json ? section(json, 'palette') : {});
  const shown = palette.filter(([key]) => (schema.fields[key]?.only ?? mode) === mode);
  return { ...Object.fromEntries(shown), ...section(json, mode) };
}

/** Throws a message that starts each line with the file's name. */
export async function readPresetFile(
  subject: TuningTarget,
  defaults: TuningValues,
  file: File,
): Promise<TuningValues> {
  try {
    if (file.size > MAX_BYTES) throw new Error(`it is over ${MAX_BYTES / 1000} kB: not a tuning.`);
    const json = parseJsonText(await readText(file));
    return fillIn(subject, defaults, valuesIn(subject, json));
  } catch (error) {
    const lines = (error as Error).message.split('\n').map((line) => `${file.name}: ${line}`);
    throw new Error(lines.join('\n'), { cause: error });
  }
}
