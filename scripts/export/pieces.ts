// Cuts the bundle into the pieces that the studio joins: the player's, and one for each game.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import type { Inline, Piece, PlayerPiece } from '#variants/exported/page.ts';
import { gamePiece, PLAYER_PIECE } from '#variants/exported/piece-name.ts';
import { SCENES } from '../game-folders.ts';
import { assetIn, PROJECT } from '../site/chunks.ts';
import { completeLicenses, LICENSES_FILE } from '../site/licenses.ts';

type Chunk = Rolldown.OutputChunk;

/** Runs each chunk when it is first asked for. The game's script has set `exportedGame`. */
const startScript = (chunks: string): string => `{
const chunks = { ...${chunks}, ...exportedGame.chunks }, modules = {};
const require = (file) => {
  if (!modules[file]) chunks[file](modules[file] = { exports: {} }, modules[file].exports, require);
  return modules[file].exports;
};
require('./${PLAYER_PIECE}.js').playExported(require(exportedGame.entry).default);
}`;

function inline(source: string): Inline {
  // An HTML parser makes every line end a line feed before the policy's hash is taken.
  const text = source.replace(/\r\n?/g, '\n');
  return { text, hash: `sha256-${createHash('sha256').update(text).digest('base64')}` };
}

/** Either of these in a string would change where an HTML parser ends the script. */
const inlineScript = (code: string): Inline =>
  inline(`'use strict';${code.replace(/<(?=!--|\/script)/gi, '\\x3C')}`);

/** The chunks that an entry can reach, at once or late. */
function reachedFrom(
  bundle: Rolldown.OutputBundle,
  file: string,
  found = new Set<Chunk>(),
): Set<Chunk> {
  const chunk = bundle[file];
  if (chunk?.type !== 'chunk' || found.has(chunk)) return found;
  found.add(chunk);
  for (const next of [...chunk.imports, ...chunk.dynamicImports]) reachedFrom(bundle, next, found);
  return found;
}

function tableOf(chunks: readonly Chunk[]): string {
  const rows = chunks.map(
    ({ fileName, code }) => `"./${fileName}"(module,exports,require){${code}\n}`,
  );
  return `{${rows.join(',')}}`;
}

function gamesIn(chunks: readonly Chunk[]): string[] {
  const folders = chunks
    .flatMap(({ moduleIds }) => moduleIds)
    .filter((id) => id.startsWith(`${normalizePath(SCENES)}/`))
    .map((id) => id.slice(SCENES.length + 1).replace(/\/.*/, ''));
  return [...new Set(folders)].filter((folder) => folder !== 'kit');
}

function licencesOf(bundle: Rolldown.OutputBundle): string {
  const own = readFileSync(path.join(PROJECT, 'LICENSE'), 'utf8').trim();
  const listed = completeLicenses(String(assetIn(bundle, LICENSES_FILE).source));
  // Vite takes the cached Phaser build for a package, and may list this project for it.
  const others = listed.split(/^(?=## )/m).filter((part) => /^## (?!gamebar - )/.test(part));
  return `## The player and the game\n\n${own}\n\n${others.join('')}`;
}

/** By name. A chunk that the player and a game both reach is the player's. */
export function piecesOf(
  bundle: Rolldown.OutputBundle,
  gameIds: readonly string[],
): Map<string, Piece> {
  const shared = [...reachedFrom(bundle, `${PLAYER_PIECE}.js`)];
  const styles = Object.keys(bundle).filter((file) => file.endsWith('.css'));
  const player: PlayerPiece = {
    script: inlineScript(startScript(tableOf(shared))),
    games: gamesIn(shared),
    style: inline(styles.map((file) => String(assetIn(bundle, file).source)).join('')),
    licences: licencesOf(bundle),
  };
  const pieces = new Map<string, Piece>([[PLAYER_PIECE, player]]);
  for (const name of gameIds.map(gamePiece)) {
    const own = [...reachedFrom(bundle, `${name}.js`)].filter((chunk) => !shared.includes(chunk));
    const script = inlineScript(`var exportedGame={entry:"./${name}.js",chunks:${tableOf(own)}}`);
    pieces.set(name, { script, games: gamesIn(own) });
  }
  return pieces;
}
