import { withIds } from './ids';
import { showValue } from '../tuning/check';
import { isSection } from '../tuning/file';
import { readLevels } from './check';
import { isList } from './list';
import type { Levels, LevelSpec } from './spec';

const FILE_VERSION = 1;

export function levelsPath(gameId: string, spec: LevelSpec): string {
  return `scenes/${gameId}/${isList(spec.released) ? 'levels' : spec.kind}.json`;
}

/** Every run starts from the file, and checking 50 mazes takes too long to do each time. */
const alreadyRead = new WeakMap<object, Levels>();

/** The levels in the contents of a game's file. Throws a message that names each fault. */
export function readLevelsFile(gameId: string, spec: LevelSpec, file = spec.file): Levels {
  const path = levelsPath(gameId, spec);
  if (!isSection(file)) {
    throw new Error(`${path}: it holds ${showValue(file)}, but must hold an object.`);
  }
  if (file.version !== FILE_VERSION) {
    throw new Error(
      `${path}: version is ${showValue(file.version)}, but it must be ${FILE_VERSION}.`,
    );
  }
  const levels =
    alreadyRead.get(file) ?? readLevels(spec, isList(spec.released) ? file.levels : file, path);
  alreadyRead.set(file, levels);
  return levels;
}

/** The text of a game's file, with a line for each row or word. */
export function levelsFileText(levels: Levels): string {
  const contents = isList(levels) ? { levels: withIds(levels) } : levels;
  return `${JSON.stringify({ version: FILE_VERSION, ...contents }, null, 2)}\n`;
}
