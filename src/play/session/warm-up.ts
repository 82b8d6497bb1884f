import { GAMES } from '../../app/catalogue';
import { PlayPage } from '../../app/pages';
import { loadGame } from './load-game';

/** Fetches the play page, the engine and one game or all, and readies them out of sight. */
export async function warmUp(gameId?: string): Promise<void> {
  const games = GAMES.filter(({ id, status }) => status === 'released' && id === (gameId ?? id));
  const [fetched] = await Promise.all([
    Promise.all(games.map(async (game) => ({ game, ...(await loadGame(game)) }))),
    PlayPage.preload(),
  ]);
  for (const { game, runtime, engine, playable } of fetched) {
    engine.warmUp();
    await runtime.rehearse(engine, game, playable);
  }
}
