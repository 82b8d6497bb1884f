import type { GameEntry } from '#kit/contract/entry.ts';

const entries = import.meta.glob<GameEntry>('../../scenes/*/game.ts', {
  eager: true,
  import: 'default',
});

/** Every game, found by its folder. */
export const GAMES: readonly GameEntry[] = Object.values(entries);

export function findGame(id: string | undefined): GameEntry | undefined {
  return GAMES.find((game) => game.id === id);
}
