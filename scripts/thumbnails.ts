// Draws each game's thumbnail.svg, and thumbnail.deluxe.svg if its thumbnail.ts exports `deluxe`.
// It also writes characters.json, if its cast.ts exports `art`.
// Ids on the command line narrow it to those games.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { MODE_IDS } from '#kit/contract/entry.ts';
import type { Sprite } from '#kit/stage/art.ts';
import { isSection, readTuningFile } from '#kit/tuning/file.ts';
import type { TuningSchema, TuningValues } from '#kit/tuning/schema.ts';
import { charactersOf, writeCharacters, type CastModule } from './characters';
import { gameIds, SCENES } from './game-folders';
import { checkTuningText } from './tuning/file-text';
import { svgFileText } from './tuning/svg-file-text';

type Draw = (tuning: TuningValues) => Sprite;

async function importPart<Module>(id: string, file: string): Promise<Module> {
  return (await import(pathToFileURL(path.join(SCENES, id, file)).href)) as Module;
}

const named = process.argv.slice(2);
for (const id of named.length > 0 ? named : gameIds()) {
  const { default: schema } = await importPart<{ default: TuningSchema }>(id, 'tuning.ts');
  const draw = await importPart<{ default: Draw; deluxe?: Draw }>(id, 'thumbnail.ts');
  const text = readFileSync(path.join(SCENES, id, 'tuning.json'), 'utf8');
  const { file, problem } = checkTuningText(id, schema, text);
  if (problem) {
    console.error(problem);
    process.exitCode = 1;
    continue;
  }
  const picture = draw.default(readTuningFile(id, schema, file, 'classic'));
  writeFileSync(path.join(SCENES, id, 'thumbnail.svg'), svgFileText(picture));
  const deluxe = draw.deluxe?.(readTuningFile(id, schema, file, 'deluxe'));
  if (deluxe) writeFileSync(path.join(SCENES, id, 'thumbnail.deluxe.svg'), svgFileText(deluxe));

  if (!existsSync(path.join(SCENES, id, 'cast.ts'))) continue;
  const { default: cast, art } = await importPart<CastModule>(id, 'cast.ts');
  if (!art) continue;
  const modes = MODE_IDS.filter((mode) => isSection(file) && mode in file);
  const tunings = modes.map((mode) => readTuningFile(id, schema, file, mode));
  writeCharacters(id, await charactersOf(id, { default: cast, art }, tunings));
}
