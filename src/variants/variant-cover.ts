import type { GameEntry } from '#kit/contract/entry.ts';
import { loadSkin } from '#kit/look/load-skin.ts';
import { coverOf } from './cover';
import { fitVariant, withLegacy } from './fit';
import type { Variant } from './format';

/** The picture of a variant whose game is not on the page. It fetches that game. */
export async function loadCover(game: GameEntry, variant: Variant): Promise<string> {
  const { default: playable } = await game.load();
  const opened = fitVariant(game, playable, withLegacy(playable, variant));
  return coverOf(game, playable, opened, variant.look && (await loadSkin(playable, variant.look)));
}
