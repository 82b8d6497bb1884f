// Checks the download sizes of the site in dist/, in gzip kB.
import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Manifest, ManifestChunk } from 'vite';
import { ROOT_SCRIPT } from '#lib/root-markup.ts';
import { readPieces, stockExport } from './export/built.ts';
import { gameIds } from './game-folders';
import { EARLY_SCRIPT } from './site/routes';
import { readSite } from './site-file/read';
import { hasGame } from './site-file/site';

const BUDGETS = {
  home: 130,
  engine: 260,
  game: 25,
  surround: 3,
  coldLink: 410,
  embed: 295,
  leaderboard: 45,
};
const EXPORT_BUDGET = 1300;
const LEADERBOARD = 'src/pages/leaderboard/LeaderboardPage.tsx';
const OTHER_PAGES_WITHOUT_GAMES = [
  'src/pages/auth/AuthPage.tsx',
  'src/pages/library/LibraryPage.tsx',
  'src/pages/profile/ProfilePage.tsx',
];
/** Every page fetches this when it has loaded. */
const OFFLINE = 'src/app/offline/keep-offline.ts';

const manifest = JSON.parse(readFileSync('dist/.vite/manifest.json', 'utf8')) as Manifest;

/** By its source module, or by the name of its group in scripts/vite/chunk-groups.ts. */
function chunkOf(module: string): ManifestChunk {
  const chunk = manifest[module] ?? Object.values(manifest).find(({ name }) => name === module);
  if (!chunk) throw new Error(`The build has no chunk for ${module}.`);
  return chunk;
}

/** The script and style files that loading these modules fetches. */
function filesOf(...modules: string[]): Set<string> {
  const files = new Set<string>();
  const visit = (name: string): void => {
    const chunk = chunkOf(name);
    if (files.has(chunk.file)) return;
    for (const file of [chunk.file, ...(chunk.css ?? [])]) files.add(file);
    chunk.imports?.forEach(visit);
  };
  modules.forEach(visit);
  return files;
}

function without(files: Set<string>, others: Set<string>): string[] {
  return [...files].filter((file) => !others.has(file));
}

function kilobytes(files: Iterable<string>): number {
  return (
    [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000
  );
}

function check(name: string, size: number, budget: number): void {
  const verdict = size <= budget ? 'ok  ' : 'OVER';
  console.log(
    `${verdict} ${size.toFixed(1).padStart(6)} of ${String(budget).padStart(3)} kB  ${name}`,
  );
  if (size > budget) process.exitCode = 1;
}

/** By a word in its shaders. */
const holdsPhaser = (file: string): boolean =>
  readFileSync(`dist/${file}`, 'utf8').includes('phaserTemplate');
const home = filesOf('index.html', EARLY_SCRIPT, OFFLINE);
const engine = without(filesOf('engine'), filesOf('index.html', 'play'));
if (!engine.some(holdsPhaser)) throw new Error('Phaser was not recognised in the engine.');
for (const page of ['index.html', LEADERBOARD, ...OTHER_PAGES_WITHOUT_GAMES]) {
  if ([...filesOf(page)].some(holdsPhaser)) throw new Error(`${page} loads Phaser.`);
}

check(
  "Home's JavaScript",
  kilobytes([...home].filter((file) => file.endsWith('.js'))),
  BUDGETS.home,
);
check('The engine: Phaser and the kit', kilobytes(engine), BUDGETS.engine);
check('The leaderboard with faker', kilobytes([chunkOf(LEADERBOARD).file]), BUDGETS.leaderboard);

const shell = filesOf('index.html', EARLY_SCRIPT, OFFLINE, 'play', 'engine');
if ([...shell].some((file) => readFileSync(`dist/${file}`, 'utf8').includes('disallowComments'))) {
  throw new Error('jsonc-parser is in the download of an ordinary game link.');
}
const assets = Object.values(manifest).map(({ file }) => file);
const always = [...shell, ...assets.filter((file) => file.endsWith('.woff2'))];
let coldest = { id: '', size: 0 };
for (const id of gameIds().filter((one) => hasGame(readSite(), one))) {
  const own = without(filesOf(`scenes/${id}/playable.ts`), shell);
  const thumbnail = manifest[`scenes/${id}/thumbnail.svg`]?.file ?? [];
  const size = kilobytes(own.concat(thumbnail));
  check(`${id}, with its art and thumbnail`, size, BUDGETS.game);
  const surround = `scenes/${id}/surround.ts`;
  if (existsSync(surround)) {
    check(`${id}'s surround`, kilobytes([chunkOf(surround).file]), BUDGETS.surround);
  }
  const page = [`games/${id}/index.html`, `games/${id}/${ROOT_SCRIPT}`];
  const withPage = size + kilobytes(page.filter((file) => existsSync(`dist/${file}`)));
  if (withPage > coldest.size) coldest = { id, size: withPage };
}
check(
  `The largest cold game link (${coldest.id})`,
  kilobytes(always) + coldest.size,
  BUDGETS.coldLink,
);

/** Its page, whatever that names, and the font and the picture of its start panel. */
function embedSize(id: string): number {
  const page = `embed/${id}/index.html`;
  const named = readFileSync(`dist/${page}`, 'utf8').match(/(?<="\.\/)[^"]+/g) ?? [];
  const thumbnail = manifest[`scenes/${id}/thumbnail.svg`]?.file ?? [];
  return kilobytes(
    [page, ...named, ...assets.filter((file) => file.endsWith('.woff2'))].concat(thumbnail),
  );
}

const embedded = gameIds().filter((id) => existsSync(`dist/embed/${id}`));
check('The largest cold embed', Math.max(...embedded.map(embedSize)), BUDGETS.embed);
const { player, games } = readPieces('dist');
let largest = { id: '', size: 0 };
for (const [id, piece] of games) {
  const other = [...player.games, ...piece.games].find((held) => held !== id);
  if (other) throw new Error(`An export of ${id} would hold code or data of ${other}.`);
  const size = Buffer.byteLength(stockExport(player, piece, id)) / 1000;
  if (size > largest.size) largest = { id, size };
}
check(`The largest exported game (${largest.id}), not compressed`, largest.size, EXPORT_BUDGET);
