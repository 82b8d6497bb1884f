// Serves the journeys' site: dist/, unless a designer's levels are in it.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runCommand } from '../../../server/command';
import { RELEASED_LEVELS } from '../../harness/released-levels';

const read = (file) => readFileSync(`scenes/${file}`, 'utf8');
const isEdited = readdirSync('scenes', { recursive: true })
  .filter((file) => /released-\w+\.json$/.test(file))
  .some((file) => read(file) !== read(file.replace('released-', '')));

const folder = path.resolve(isEdited ? '.cache/released-levels' : 'dist');
if (isEdited) {
  const { build } = await import('vite');
  const output = { outDir: folder, emptyOutDir: true };
  await build({ logLevel: 'error', resolve: RELEASED_LEVELS, build: output });
}
await runCommand(process.argv.slice(2), { folder, print: console.log });
