import type { GameEntry } from '#kit/contract/entry.ts';
import { charactersIn } from '#kit/look/characters.ts';
import { hashText } from '#kit/run/random.ts';
import { SITE_ROOT } from '#lib/site-root.ts';
import { fileSlugOf } from '#lib/slug.ts';
import { downloadText } from '#ui/download-text.ts';
import { EXPORT_FORMAT, EXPORT_VERSION } from '#variants/exported/contents.ts';
import { exportedPage, type Piece, type PlayerPiece } from '#variants/exported/page.ts';
import { gamePiece, pieceFile, PLAYER_PIECE } from '#variants/exported/piece-name.ts';
import type { Variant } from '#variants/format.ts';
import { PIECE_HASHES } from './piece-hashes';

const UNLOADED =
  'The player did not download. Check your connection, reload the page and try again.';

async function fetchPiece<Kind extends Piece>(name: string): Promise<Kind> {
  const response = await fetch(SITE_ROOT + pieceFile(name, PIECE_HASHES[name]));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
  return (await response.json()) as Kind;
}

/** Downloads the variant as one HTML file. Returns a message of success, or throws one. */
export async function exportGame(
  game: GameEntry,
  variant: Variant,
  { designId, seed }: { designId: string; seed?: string },
): Promise<string> {
  const [player, own, characters] = await Promise.all([
    fetchPiece<PlayerPiece>(PLAYER_PIECE),
    fetchPiece(gamePiece(game.id)),
    charactersIn(variant.look),
  ]).catch((cause: unknown) => {
    throw new Error(UNLOADED, { cause });
  });
  const html = exportedPage(player, own, variant.name || game.title, {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    // A new export of the same design, with new pictures, keeps its players' bests.
    id: hashText(`${designId} ${variant.name}`).toString(36),
    variant,
    seed: seed || undefined,
    characters,
  });
  const name = `${fileSlugOf(variant.name || game.title) || game.id}.html`;
  downloadText(name, html, 'text/html');
  return `Exported ${name}. Open it in any browser to play.`;
}
