import { getDefaultStore } from 'jotai';
import { gameStatusAtom } from '#lib/game-status.ts';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { currentNotices, dismissNotice } from '#lib/notices.ts';
import { keepOffline } from '#app/offline/keep-offline.ts';
import { offerUpdate } from '#app/offline/update-notice.ts';

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const offered = () => currentNotices().some(({ action }) => action?.label === 'Update');

async function showGame(state) {
  getDefaultStore().set(gameStatusAtom, state);
  await pass(0);
}

/** Starts a first visit, and gives the spy on the worker's registration. */
function visit(connection) {
  const register = vi.fn(async () => new EventTarget());
  const serviceWorker = Object.assign(new EventTarget(), {
    register,
    getRegistration: async () => {},
    ready: new Promise(() => {}),
  });
  vi.stubGlobal('navigator', { serviceWorker, connection });
  void keepOffline();
  return register;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals().restoreAllMocks());

test('the download waits until the game is up and nothing more is arriving', async () => {
  const fetched = [];
  vi.spyOn(performance, 'getEntriesByType').mockReturnValue(fetched);
  await showGame('loading');
  const register = visit();
  await pass(60_000);
  await showGame('menu');
  for (let file = 0; file < 10; file++) {
    fetched.push({ name: `file${file}` });
    await pass(500);
  }
  expect(register).not.toHaveBeenCalled();
  await pass(2000);
  expect(register).toHaveBeenCalledExactlyOnceWith(`${location.origin}/sw.js`);
});

test('nothing is downloaded under Save-Data', async () => {
  await showGame('menu');
  const register = visit({ saveData: true });
  await pass(60_000);
  expect(register).not.toHaveBeenCalled();
});

test('the update notice steps aside for every run, and stays away once dismissed', async () => {
  await showGame('playing');
  offerUpdate(() => {});
  const seen = [offered()];
  for (const state of ['paused', 'finished', 'playing', 'menu']) {
    await showGame(state);
    seen.push(offered());
  }
  expect(seen).toEqual([false, false, true, false, true]);

  dismissNotice('update');
  await showGame('playing');
  await showGame('menu');
  expect(offered()).toBe(false);
});
