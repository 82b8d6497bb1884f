// Reads and rewrites the text of a tuning.json, for the dev server, the build and the thumbnails.
import { MODE_IDS } from '../../scenes/kit/contract/entry';
import { checkTuning, showValue } from '../../scenes/kit/tuning/check';
import { isSection, readTuningFile } from '../../scenes/kit/tuning/file';
import { membersOf, parseJsonText } from '../../scenes/kit/tuning/json-text';
import type { TuningSchema } from '../../scenes/kit/tuning/schema';

/** Either the parsed contents, or every fault in them, one to a line. */
export interface Reading {
  readonly file?: unknown;
  readonly problem?: string;
}

export function checkTuningText(gameId: string, schema: TuningSchema, text: string): Reading {
  let file: unknown;
  try {
    file = parseJsonText(text);
  } catch (error) {
    return { problem: `scenes/${gameId}/tuning.json: ${(error as Error).message}` };
  }
  const owners = Object.values(schema.fields).map(({ only }) => only);
  const modes = MODE_IDS.filter(
    (mode) => mode === 'classic' || owners.includes(mode) || (isSection(file) && mode in file),
  );
  const faults = modes.flatMap((mode) => {
    try {
      readTuningFile(gameId, schema, file, mode);
      return [];
    } catch (error) {
      return (error as Error).message.split('\n');
    }
  });
  return faults.length > 0 ? { problem: [...new Set(faults)].join('\n') } : { file };
}

/**
 * The text with the values of `request`, `{ mode, values }`, in place of its own. Every other
 * character stays as it was. Throws if the file, the request or their sum is at fault.
 */
export function withValues(
  gameId: string,
  schema: TuningSchema,
  text: string,
  request: unknown,
): string {
  const { file, problem } = checkTuningText(gameId, schema, text);
  if (problem) throw new Error(problem);
  if (!isSection(request) || !isSection(request.values)) {
    throw new Error('The request must be an object with a mode and its values.');
  }
  const { values } = request;
  const mode = MODE_IDS.find((id) => id === request.mode && isSection(file) && id in file);
  if (!mode) throw new Error(`mode is ${showValue(request.mode)}, but ${gameId} has no such mode.`);

  const before = readTuningFile(gameId, schema, file, mode);
  const checked = checkTuning(schema, mode, values, before);
  if (!checked.ok) throw new Error(checked.problems.map(({ message }) => message).join('\n'));

  const members = membersOf(text);
  const memberAt = (...path: string[]): (typeof members)[number] | undefined =>
    members.find((member) => member.path.join('.') === path.join('.'));
  return Object.entries(values)
    .filter(([key, value]) => value !== before[key])
    .flatMap(([key, value]) => {
      const member = memberAt(mode, key) ?? memberAt('palette', key);
      return member ? [{ ...member, value }] : [];
    })
    .sort((one, other) => other.start - one.start)
    .reduce(
      (sum, { start, end, value }) => sum.slice(0, start) + JSON.stringify(value) + sum.slice(end),
      text,
    );
}
