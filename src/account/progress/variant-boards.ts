import type { GameEntry } from '#kit/contract/entry.ts';
import { variantsOf } from '#variants/shipped.ts';
import { boardsAmong, type Board } from './boards';

/** The boards of the game's shipped variants among the keys. Levels are left out. */
export function variantBoardsAmong(game: GameEntry, keys: readonly string[]): Board[] {
  return variantsOf(game.id).flatMap(({ slug, name, mode }) => {
    const suffix = `+variant:${slug}`;
    const own = keys.flatMap((key) => (key.endsWith(suffix) ? key.slice(0, -suffix.length) : []));
    return boardsAmong(game, own)
      .filter((board) => board.mode === mode)
      .map((board) => ({
        ...board,
        key: board.key + suffix,
        label: `${name} · ${board.label}`,
        isVariant: true,
      }));
  });
}
