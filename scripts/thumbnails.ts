// Draws each game's thumbnail.svg from its own sprites and its current palette.
// Ids on the command line narrow it to those games.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Sprite } from '#kit/stage/art.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import type { TuningSchema, TuningValues } from '#kit/tuning/schema.ts';
import { gameIds, SCENES } from './game-folders';
import { checkTuningText } from './tuning/file-text';
import { svgFileText } from './tuning/svg-file-text';

async function importDefault<Value>(id: string, file: string): Promise<Value> {
  const module = (await import(pathToFileURL(path.join(SCENES, id, file)).href)) as {
    default: Value;
  };
  return module.default;
}

const named = process.argv.slice(2);
for (const id of named.length > 0 ? named : gameIds()) {
  const schema = await importDefault<TuningSchema>(id, 'tuning.ts');
  const draw = await importDefault<(tuning: TuningValues) => Sprite>(id, 'thumbnail.ts');
  const text = readFileSync(path.join(SCENES, id, 'tuning.json'), 'utf8');
  const { file, problem } = checkTuningText(id, schema, text);
  if (problem) {
    console.error(problem);
    process.exitCode = 1;
    continue;
  }
  const picture = draw(readTuningFile(id, schema, file, 'classic'));
  writeFileSync(path.join(SCENES, id, 'thumbnail.svg'), svgFileText(picture));
}
