import type { GameEntry } from '../../scenes/kit/contract/entry';
import { GAMES } from '../lib/games';
import { PlayPage } from '../app/pages';
import { sortGames } from '../catalogue/sort-games';
import { loadGame } from './load-game';

async function rehearseInTurn(games: readonly GameEntry[]): Promise<void> {
  for (const game of games) {
    const { runtime, engine, playable } = await loadGame(game);
    engine.warmUp();
    await runtime.rehearse(engine, game, playable);
  }
}

/** Fetches the play page, the engine and one game or all, and readies them in the library's order. */
export async function warmUp(gameId?: string): Promise<void> {
  const games = sortGames(GAMES, 'featured').filter(
    ({ id, status }) => status === 'released' && id === (gameId ?? id),
  );
  // The engine has the network first, so that one game is rehearsed while the others arrive.
  await Promise.all([PlayPage.preload(), ...games.slice(0, 1).map(loadGame)]);
  await Promise.all([rehearseInTurn(games), ...games.map(loadGame)]);
}
