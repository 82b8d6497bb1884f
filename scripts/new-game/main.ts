// Writes a small working game to scenes/<id>, with its thumbnail and its golden run.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { format } from 'oxfmt';
import style from '../../.oxfmtrc.json' with { type: 'json' };
import { SCENES } from '../game-folders';
import { addGameToSite } from '../site-file/add-game';
import { readSite } from '../site-file/read';
import { idProblem, titleOf } from './names';

const TEMPLATE = path.join(import.meta.dirname, 'template');
/** The portal finds a game by this file. */
const ENTRY = 'game.ts';

async function copyFromTemplate(id: string, name: string): Promise<void> {
  const file = path.join(SCENES, id, name);
  const text = readFileSync(path.join(TEMPLATE, name), 'utf8')
    .replaceAll('../../../scenes/kit/', '../kit/')
    .replaceAll("'new-game'", `'${id}'`)
    .replaceAll('New Game', titleOf(id));
  writeFileSync(file, (await format(file, text, style)).code);
}

/** Shows the output only if the step fails. */
function runStep(failure: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\n${failure}`);
  process.exitCode = 1;
}

// Words typed with spaces are one bad id, for which there is a suggestion.
const id = process.argv.slice(2).join(' ');
const problem = idProblem(id);
if (problem) {
  console.error(problem);
  process.exit(2);
}

// A slip in site.json must stop this before half a game is written.
readSite();
mkdirSync(path.join(SCENES, id));
for (const name of readdirSync(TEMPLATE)) if (name !== ENTRY) await copyFromTemplate(id, name);
runStep('The thumbnail was not drawn. To try again: npm run thumbnails', [
  '--import',
  'tsx',
  'scripts/thumbnails.ts',
  id,
]);
// Written last, so that a running dev server never meets half a game.
await copyFromTemplate(id, ENTRY);
addGameToSite(id);
console.log(`Wrote ${titleOf(id)} to scenes/${id}. Recording its golden run…`);
runStep(
  'The golden run was not recorded. To try again: npm run golden',
  ['node_modules/vitest/vitest.mjs', 'run', 'tests/contract/golden'],
  { GAME: id, RECORD_GOLDEN: '1', NODE_ENV: 'test' },
);

console.log(`
Play it:    npm run dev, then open /games/${id}
Tune it:    /tune/${id}
Change it:  start with scenes/${id}/scene.ts, and see docs/adding-a-game.md`);
