// Reads and rewrites the text of a tuning.json or a levels file, for the dev server, the build and the thumbnails.
import { applyEdits, modify } from 'jsonc-parser';
import { MODE_IDS } from '#kit/contract/entry.ts';
import { readLevels } from '#kit/levels/check.ts';
import { levelsFileText, levelsPath, readLevelsFile } from '#kit/levels/file.ts';
import { fitFaults } from '#kit/levels/fit.ts';
import type { LevelSpec } from '#kit/levels/spec.ts';
import { checkTuning, showValue } from '#kit/tuning/check.ts';
import { isSection, readTuningFile } from '#kit/tuning/file.ts';
import { parseJsonText } from '#lib/json-text.ts';
import type { TuningSchema } from '#kit/tuning/schema.ts';
import type { GameData } from '#variants/fit.ts';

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

  let json = text.replace(/^\uFEFF/, '');
  const byteOrderMark = text.slice(0, text.length - json.length);
  for (const [key, value] of Object.entries(values)) {
    if (value === before[key]) continue;
    const section =
      isSection(file) && isSection(file[mode]) && key in file[mode] ? mode : 'palette';
    json = applyEdits(json, modify(json, [section, key], value, {}));
  }
  return byteOrderMark + json;
}

/** What to tell a designer before a save that departs from the `specified` values. */
export function specifiedWarning(
  gameId: string,
  specified: Readonly<Record<string, unknown>>,
  { mode, values }: Readonly<Record<string, unknown>>,
): string | undefined {
  const departures = Object.entries(mode === 'classic' && isSection(values) ? values : {})
    .filter(([key, value]) => Object.hasOwn(specified, key) && value !== specified[key])
    .map(
      ([key, value]) =>
        `${key} is specified as ${showValue(specified[key])}, and you have ${showValue(value)}.`,
    );
  if (departures.length === 0) return undefined;
  return [
    departures.join('\n'),
    `Saving changes Classic for everyone, and a test will fail until tests/games/${gameId}/specified.json says the same.`,
    'To leave Classic as it is, cancel, and publish this as a variant under Share.',
  ].join('\n\n');
}

/** What a levels file is checked against. */
export type LevelledGame = GameData & { readonly levels: LevelSpec };

/** Throws unless each level's values and goal fit the modes that play the file. */
export function checkLevelsFile(gameId: string, game: LevelledGame, file: unknown): void {
  const { levels: spec, schema, tuningFile } = game;
  const levels = readLevelsFile(gameId, spec, file);
  const faults = spec.modes.flatMap((mode) =>
    fitFaults(game, mode, readTuningFile(gameId, schema, tuningFile, mode), levels),
  );
  const lines = [...new Set(faults)].map((fault) => `${levelsPath(gameId, spec)}: ${fault}`);
  if (lines.length > 0) throw new Error(lines.join('\n'));
}

export function checkLevelsText(gameId: string, game: LevelledGame, text: string): Reading {
  let file: unknown;
  try {
    file = parseJsonText(text);
    checkLevelsFile(gameId, game, file);
    return { file };
  } catch (error) {
    const { message } = error as Error;
    const path = levelsPath(gameId, game.levels);
    return { problem: file === undefined ? `${path}: ${message}` : message };
  }
}

/** The text of a levels file that holds `levels`. Throws if they, or the present text, are at fault. */
export function savedLevelsText(
  gameId: string,
  game: LevelledGame,
  text: string,
  levels: unknown,
): string {
  // A hand edit that is half done must not be lost.
  const { problem } = checkLevelsText(gameId, game, text);
  if (problem) throw new Error(problem);
  return levelsFileText(readLevels(game.levels, levels));
}
