import { sortGames } from '#catalogue/sort-games.ts';
import { GAMES } from '#lib/games.ts';
import { loadGame } from './load-game';

/** Fetches and boots the engine, and fetches one game or all that are released. */
export async function prefetchGames(gameId?: string): Promise<void> {
  const [first, ...others] = sortGames(GAMES, 'featured').filter(
    ({ id, status }) => status === 'released' && id === (gameId ?? id),
  );
  // Every game needs the engine, so it has the network before the other games do.
  if (first) (await loadGame(first)).engine.warmUp();
  await Promise.all(others.map(loadGame));
}
