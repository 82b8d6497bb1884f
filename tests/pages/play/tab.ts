import { createStore } from 'jotai';
import { vi } from 'vitest';

/** A browser tab: its own copy of every module, and so its own engine, on the shared storage. */
export async function openTab() {
  vi.resetModules();
  const modules = await Promise.all([
    import('#account/storage/accounts.ts'),
    import('#account/storage/sign-in.ts'),
    import('#account/user-store.ts'),
    import('#game/game-session.ts'),
    import('#game/load-game.ts'),
    import('#lib/games.ts'),
    import('#lib/notices.ts'),
    import('#game/run/run-controller.ts'),
    import('#game/run/run-request.ts'),
    import('#game/run/replay-chunk.ts'),
    import('#runs/saves/save-store.ts'),
  ]);
  const tab = Object.assign({}, ...modules);
  const game = tab.findGame('snake');
  const loaded = await tab.loadGame(game);
  // The lazy chunks are fetched now, while the module registry is still this tab's.
  await (await import('#game/run/use-replay-chunk.ts')).loadReplayChunk();
  const { withAccountChunk } = await import('#game/stats/use-account-chunk.ts');
  await new Promise((resolve) => withAccountChunk(resolve));

  /** Wires up the play page as its components do. */
  function visit(asked) {
    tab.leave?.();
    const store = createStore();
    const session = tab.createGameSession(game, store);
    const controller = new tab.RunController(session, store);
    const stop = controller.start();
    const { bus, atoms } = session;
    const area = document.createElement('div');
    const { runtime, engine, playable } = loaded;
    const handle = runtime.mountGame(engine, { game, playable, bus, area, surface: area });
    const ask = (more) =>
      controller.open(tab.requestFor(game, { mode: 'classic', own: {}, ...more }));
    ask(asked);
    store.set(atoms.mounted, { ...loaded, handle });
    Object.assign(tab, {
      asked,
      ask,
      bus,
      controller,
      status: () => store.get(atoms.status),
      tick: () => store.get(atoms.tick),
      record: () => store.get(controller.state.record),
      leave() {
        stop();
        handle.destroy();
      },
    });
  }
  return Object.assign(tab, { game, loaded, visit });
}
