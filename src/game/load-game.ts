import type { GameEntry } from '../../scenes/kit/contract/entry';
import type { Playable } from '../../scenes/kit/contract/playable';
import type { Engine } from '../../scenes/kit/host/engine';
import type * as Runtime from '../../scenes/kit/host/runtime';

export interface LoadedGame {
  readonly runtime: typeof Runtime;
  readonly engine: Engine;
  readonly playable: Playable;
}

export class GameLoadError extends Error {}

export function failedToLoad(cause: unknown): never {
  throw new GameLoadError('Its files did not arrive. Check your connection.', { cause });
}

/** Fetches the engine and the game side by side, and boots the engine as soon as it is there. */
export async function loadGame(game: GameEntry): Promise<LoadedGame> {
  const [booted, { default: playable }] = await Promise.all([
    import('../../scenes/kit/host/runtime').then(
      async (runtime) => ({ runtime, engine: await runtime.getEngine() }),
      failedToLoad,
    ),
    game.load().catch(failedToLoad),
  ]);
  return { ...booted, playable };
}
