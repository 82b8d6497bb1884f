import { createStore } from 'jotai';
import { vi } from 'vitest';
import { localDay } from '#lib/days.ts';

/** A browser tab: its own copy of every module, and so its own engine, on the shared storage. */
export async function openTab() {
  vi.resetModules();
  // Late code is fetched at once, while the module registry is still this tab's.
  vi.doMock('#lib/late.ts', async (original) => {
    const real = await original();
    function late(fetch) {
      const code = real.late(fetch);
      void code.load();
      return code;
    }
    return { ...real, late };
  });
  const modules = await Promise.all([
    import('#account/storage/accounts.ts'),
    import('#account/storage/sign-in.ts'),
    import('#account/user-store.ts'),
    import('#game/game-session.ts'),
    import('#game/load-game.ts'),
    import('#lib/games.ts'),
    import('#lib/notices.ts'),
    import('#game/run/controller.ts'),
    import('#game/run/site-keeper.ts'),
    import('#pages/play/request-at.ts'),
    import('#runs/replay/code-of.ts'),
    import('#account/visit.ts'),
    import('#pages/auth/keep-visit.ts'),
    import('#pages/party/party.ts'),
    import('#variants/link.ts'),
    import('#runs/saves/save-store.ts'),
  ]);
  const tab = Object.assign({}, ...modules);
  const game = tab.findGame('snake');
  const loaded = await tab.loadGame(game);
  await vi.dynamicImportSettled();

  /** Wires up the play page as its components do. */
  function visit(asked) {
    tab.leave?.();
    const store = createStore();
    const session = tab.createGameSession(game, store);
    const controller = new tab.RunController(session, store, tab.siteKeeper(session, store));
    const stop = controller.listen();
    const { bus, atoms } = session;
    const area = document.createElement('div');
    const { runtime, engine, playable } = loaded;
    const handle = runtime.mountGame(engine, { game, playable, bus, area, surface: area });
    const ask = ({ request, search = '', hash = '' }) =>
      controller.open(request ?? tab.requestAt(game, { search, hash }, localDay(Date.now())));
    ask(asked);
    store.set(atoms.mounted, { ...loaded, handle });
    Object.assign(tab, {
      asked,
      ask,
      bus,
      controller,
      status: () => store.get(atoms.status),
      tick: () => store.get(atoms.tick),
      record: () => store.get(controller.run).record,
      leave() {
        stop();
        handle.destroy();
      },
    });
  }
  return Object.assign(tab, { game, loaded, visit });
}
