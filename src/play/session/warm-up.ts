import { GAMES } from '../../app/catalogue';

/** Fetches the play page, the engine and one game or all, and boots the engine out of sight. */
export async function warmUp(gameId?: string): Promise<void> {
  const games = GAMES.filter(({ id, status }) => status === 'released' && id === (gameId ?? id));
  await Promise.all([
    import('../page/PlayPage'),
    import('../../../scenes/kit/host/runtime').then(async ({ getEngine }) =>
      (await getEngine()).warmUp(),
    ),
    ...games.map((game) => game.load()),
  ]);
}
