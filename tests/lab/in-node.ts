// Runs the built lab page in Node, and prints what each golden run reaches there.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { builtinEnvironments } from 'vitest/runtime';
import { LAB_FOLDER } from '../../scripts/build-lab';
import { readGoldens } from '../../scripts/goldens';

await builtinEnvironments.jsdom.setup(globalThis, {});
await import('../harness/fake-canvas');
const manifest = JSON.parse(readFileSync(`${LAB_FOLDER}/.vite/manifest.json`, 'utf8'));
await import(pathToFileURL(`${LAB_FOLDER}/${manifest['tests/lab/index.html'].file}`).href);

const reached = {};
for (const { name, recording } of readGoldens()) {
  reached[name] = await window.lab.playLink(recording);
}
process.stdout.write(JSON.stringify(reached), () => process.exit());
