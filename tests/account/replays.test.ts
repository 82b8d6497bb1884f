import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { deleteAccount } from '#account/storage/accounts.ts';
import { moveOldReplays } from '#account/storage/replays.ts';
import { inStore } from '#device/database.ts';
import { currentNotices } from '#lib/notices.ts';
import { me, myReplay, play, playWithReplay, signUpAda } from './signed-in';
import { ADA, fixture, limitStorage, NOW, usedStorage } from './support';

vi.mock('#lib/games.ts', () => import('./sample-games'));
vi.mock('#account/rewards.json', () => import('./sample-rewards'));

beforeEach(() => {
  vi.useFakeTimers({ now: NOW, toFake: ['Date'] });
  signUpAda();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const BOARD = 'comet/classic';
const OLD_KEY = `gamebar_replay:${BOARD} ada@example.com`;
const inDatabase = async () =>
  (await inStore('replays', 'readonly', (store) => store.getAll())).map(({ text }) => text);
const refuseDatabase = () =>
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Refused', 'SecurityError');
  });

function playInOldRelease(text, score = 100) {
  play({ id: text, score });
  localStorage.setItem(OLD_KEY, JSON.stringify({ version: 1, runId: text, at: NOW, text }));
}

describe('replays of bests', () => {
  it('are read in version 1', async () => {
    const [{ key, value }] = JSON.parse(fixture('database-v1.json')).replays;
    await inStore('replays', 'readwrite', (store) => store.put(value, key));
    play({ id: 'kept' });
    expect(await myReplay(BOARD)).toBe('sample-replay');
  });

  it('replace a beaten one only once the new best is stored', async () => {
    await playWithReplay('comet', 'a', { score: 1 });
    const limit = limitStorage(usedStorage());
    await playWithReplay('comet', 'b', { score: 2 });
    expect(await inDatabase()).toEqual(['a', 'b']);
    limit.mockRestore();
    await playWithReplay('comet', 'c', { score: 3 });
    expect(await inDatabase()).toEqual(['c']);
  });

  it('cost one notice and no score where IndexedDB is refused, and old ones still open', async () => {
    refuseDatabase();
    playInOldRelease('old');
    await moveOldReplays();
    expect(await myReplay(BOARD)).toBe('old');
    await playWithReplay('dune', 'a');
    await playWithReplay('elm', 'b');
    expect(me().gamesPlayed).toBe(3);
    expect(currentNotices().map(({ id }) => id)).toEqual(['not-saved']);
    deleteAccount(ADA.email);
    expect(Object.keys(localStorage)).toEqual([]);
  });
});

describe('moving replays out of local storage', () => {
  it('begins when an account is opened, and may run in two tabs at once', async () => {
    playInOldRelease('old');
    vi.resetModules();
    (await import('#account/storage/accounts.ts')).fileOf(ADA.email);
    expect(await Promise.all([inDatabase(), myReplay(BOARD), moveOldReplays()])).toEqual([
      ['old'],
      'old',
      undefined,
    ]);
    expect(localStorage.getItem(OLD_KEY)).toBeNull();
    expect([await inDatabase(), await myReplay(BOARD)]).toEqual([['old'], 'old']);
  });

  /** Calls back just after the next replay is put, before its transaction ends. */
  function afterPut(then) {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put').value;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (...given) {
      const request = put.apply(this, given);
      request.addEventListener('success', () => then(this.transaction));
      return request;
    });
  }

  it('loses nothing when it is cut off, and finishes the next time', async () => {
    playInOldRelease('old');
    afterPut((transaction) => transaction.abort());
    await moveOldReplays();
    expect([await inDatabase(), await myReplay(BOARD)]).toEqual([[], 'old']);
    await moveOldReplays();
    expect([await inDatabase(), localStorage.getItem(OLD_KEY)]).toEqual([['old'], null]);
  });

  it('keeps what a tab of the last release writes meanwhile', async () => {
    playInOldRelease('old');
    afterPut(() => playInOldRelease('newer', 200));
    await moveOldReplays();
    expect(await myReplay(BOARD)).toBe('newer');
  });

  it("never puts an old tab's beaten replay in place of the best", async () => {
    await playWithReplay('comet', 'best', { score: 900 });
    playInOldRelease('beaten');
    await moveOldReplays();
    expect(await myReplay(BOARD)).toBe('best');
  });

  it.each(['{', '{"version":2}'])('leaves %s where it is', async (text) => {
    localStorage.setItem(OLD_KEY, text);
    await moveOldReplays();
    expect([await inDatabase(), localStorage.getItem(OLD_KEY)]).toEqual([[], text]);
  });
});

describe('the database', () => {
  it("does not block a later release's upgrade, and still opens after it", async () => {
    await playWithReplay('comet', 'kept');
    const blocked = vi.fn();
    const upgrade = (database) => database.createObjectStore('later');
    (await openDB('gamebar', 9, { upgrade, blocked })).close();
    expect(blocked).not.toHaveBeenCalled();
    expect(await myReplay(BOARD)).toBe('kept');
  });

  it('gains a store that it lacks', async () => {
    (await openDB('gamebar', 3)).close();
    await playWithReplay('comet', 'kept');
    expect(await inDatabase()).toEqual(['kept']);
  });
});
