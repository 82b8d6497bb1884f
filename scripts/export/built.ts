// Exported games made from a built site, for the checks.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { EXPORT_FORMAT, EXPORT_VERSION } from '#variants/exported/contents.ts';
import { exportedPage, type Piece, type PlayerPiece } from '#variants/exported/page.ts';
import { gamePiece, PIECE_PREFIX, PLAYER_PIECE } from '#variants/exported/piece-name.ts';
import { readVariant } from '#variants/format.ts';

/** The games' pieces are by game id. */
export function readPieces(site: string): { player: PlayerPiece; games: Map<string, Piece> } {
  const files = readdirSync(path.join(site, 'assets')).map((name) => `assets/${name}`);
  const named = (start: string): string[] => files.filter((file) => file.startsWith(start));
  const read = <Kind>(file: string): Kind =>
    JSON.parse(readFileSync(path.join(site, file), 'utf8')) as Kind;
  const [player] = named(PIECE_PREFIX + PLAYER_PIECE);
  if (!player) throw new Error(`${site} has no player for Export game.`);
  const gameStart = PIECE_PREFIX + gamePiece('');
  const idOf = (file: string): string => file.slice(gameStart.length, file.lastIndexOf('-'));
  return {
    player: read(player),
    games: new Map(named(gameStart).map((file) => [idOf(file), read(file)])),
  };
}

/** The file for a game with nothing changed. */
export function stockExport(player: PlayerPiece, game: Piece, id: string): string {
  return exportedPage(player, game, id, {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    id,
    variant: readVariant({ game: id }),
    characters: [],
  });
}
