import type { GameEntry } from '#kit/contract/entry.ts';
import type { Playable } from '#kit/contract/playable.ts';
import type { Engine } from '#kit/host/engine.ts';
import type * as Runtime from '#kit/host/runtime.ts';
import { failedToLoad } from '#lib/late.ts';

export interface LoadedGame {
  readonly runtime: typeof Runtime;
  readonly engine: Engine;
  readonly playable: Playable;
}

/** Fetches the engine and the game side by side, and boots the engine as soon as it is there. */
export async function loadGame(game: GameEntry): Promise<LoadedGame> {
  const [booted, { default: playable }] = await Promise.all([
    import('#kit/host/runtime.ts').then(
      async (runtime) => ({ runtime, engine: await runtime.getEngine() }),
      failedToLoad,
    ),
    game.load().catch(failedToLoad),
  ]);
  return { ...booted, playable };
}
