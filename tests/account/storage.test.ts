import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { readBackup } from '#account/backup/format.ts';
import { importBackup } from '#account/backup/import.ts';
import { userOf } from '#account/progress/derive.ts';
import { deleteAccount, deviceAccounts, progressOf } from '#account/storage/accounts.ts';
import { askToKeepStorage } from '#account/storage/keep-storage.ts';
import { signIn, signUp } from '#account/storage/sign-in.ts';
import { userStore } from '#account/user-store.ts';
import { inStore } from '#device/database.ts';
import { currentNotices } from '#lib/notices.ts';
import { exported, me, myReplay, play, playWithReplay, signUpAda } from './signed-in';
import {
  ADA,
  ADA_KEY,
  DAY,
  finish,
  fixture,
  limitStorage,
  NOW,
  otherTabWrites,
  putUser,
  run,
  stored,
  usedStorage,
} from './support';

vi.mock('#lib/games.ts', () => import('./sample-games'));
vi.mock('#account/rewards.json', () => import('./sample-rewards'));

beforeEach(() => void vi.useFakeTimers({ now: NOW, toFake: ['Date'] }));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const notices = () => currentNotices().map(({ text }) => text);

/** A later page load: nothing is left in memory. */
const reload = () => window.dispatchEvent(new StorageEvent('storage', { key: null }));

describe('the progress store', () => {
  it('reads version 1 of each stored format', async () => {
    localStorage.setItem('gamebar_user', fixture('user.json'));
    localStorage.setItem(ADA_KEY, fixture('progress-v1.json'));
    localStorage.setItem('gamebar_replay:comet/classic ada@example.com', fixture('replay-v1.json'));
    expect(userOf(progressOf(me()))).toEqual(JSON.parse(fixture('user.json')));
    expect(await myReplay('comet/classic')).toBe('sample-replay');
    expect(Object.keys(localStorage).join()).not.toContain('damaged');
  });

  it('starts from a user record that has no store beside it', () => {
    const user = { ...ADA, coins: 1234, level: 7, gamesPlayed: 9, highestScore: 80, avatar: 'x' };
    putUser(user);
    expect(userOf(progressOf(me()))).toEqual(user);
    play({ score: 100 });
    expect(stored('gamebar_user')).toEqual({
      ...user,
      coins: 1264,
      gamesPlayed: 10,
      highestScore: 100,
    });
  });

  it('keeps two accounts apart, and matches an email in any case', () => {
    signUpAda();
    play({ score: 40 });
    signUp('Bo', 'bo@example.com');
    play({ score: 90 });
    signIn(' ADA@example.COM ');
    expect(me()).toMatchObject({ username: 'Ada', email: ADA.email, highestScore: 40 });
    expect(deviceAccounts()).toHaveLength(2);
  });

  it('adds to what another tab wrote, and knows a run that it recorded', () => {
    signUpAda();
    const file = stored(ADA_KEY);
    const theirs = finish(file, run({ id: 'continued' }), { writer: file.writer });
    localStorage.setItem(ADA_KEY, JSON.stringify({ ...file, ...theirs }));
    expect(play({ id: 'continued' })).toMatchObject({ repeat: true, newBest: false, coins: 0 });
    play();
    expect(me().gamesPlayed).toBe(2);
  });

  it('writes its finish again when another tab overwrote it in the same instant', () => {
    signUpAda();
    const file = stored(ADA_KEY);
    play({ gameId: 'dune' });
    const theirs = finish(file, run(), { writer: file.writer });
    otherTabWrites(ADA_KEY, JSON.stringify({ ...file, ...theirs }));
    expect(Object.keys(stored(ADA_KEY).bests).sort()).toEqual(['comet/classic', 'dune/classic']);
    expect(stored('gamebar_user').gamesPlayed).toBe(2);
  });

  it('keeps its finish when it writes again before hearing that it was overwritten', async () => {
    signUpAda();
    const file = stored(ADA_KEY);
    play({ gameId: 'dune' });
    const theirs = JSON.stringify({ ...file, ...finish(file, run(), { writer: file.writer }) });
    localStorage.setItem(ADA_KEY, theirs);
    await askToKeepStorage(ADA.email);
    expect(Object.keys(stored(ADA_KEY).bests).sort()).toEqual(['comet/classic', 'dune/classic']);
  });

  it('mends a user record that a slower tab wrote last', () => {
    signUpAda();
    const behind = localStorage.getItem('gamebar_user');
    play();
    localStorage.setItem('gamebar_user', behind);
    otherTabWrites(ADA_KEY, localStorage.getItem(ADA_KEY));
    expect(stored('gamebar_user').gamesPlayed).toBe(1);
  });

  it('counts three finishes at once for a user record that had no store', async () => {
    const tabs = [];
    for (const gameId of ['comet', 'dune', 'elm']) {
      // Each tab has its own modules, and has not yet seen what the others wrote.
      vi.resetModules();
      const { recordFinish } = await import('#account/storage/record-finish.ts');
      localStorage.clear();
      putUser();
      recordFinish(run({ gameId }));
      tabs.push(stored(ADA_KEY).writer);
    }
    window.dispatchEvent(new StorageEvent('storage', { key: ADA_KEY }));
    expect(new Set(tabs).size).toBe(3);
    expect(Object.keys(stored(ADA_KEY).bests)).toHaveLength(3);
    expect(stored('gamebar_user')).toMatchObject({ gamesPlayed: 3, coins: 566 });
  });

  it('does not bring back an account that another tab deleted', () => {
    signUpAda();
    play();
    otherTabWrites('gamebar_user', null);
    otherTabWrites(ADA_KEY, null);
    expect(Object.keys(localStorage)).toEqual([]);
    expect(deviceAccounts()).toEqual([]);
  });

  it("deletes one account's store, replays and damaged copies, and nothing else", async () => {
    signUp('Bo', 'xada@example.com');
    await playWithReplay('comet', 'bo');
    const kept = Object.keys(localStorage).filter((key) => key !== 'gamebar_user');
    signUpAda();
    await playWithReplay('comet', 'ada');
    localStorage.setItem(`${ADA_KEY}_damaged_1`, '{');
    deleteAccount(ADA.email);
    expect(Object.keys(localStorage).sort()).toEqual(kept.sort());
    const keys = await inStore('replays', 'readonly', (store) => store.getAllKeys());
    expect(keys).toEqual([['xada@example.com', 'comet/classic', 'best-bo']]);
  });
});

describe('when storage misbehaves', () => {
  it.each(['{', 'null', '[]', '{"id":1}'])('sets a user record of %s aside', (text) => {
    signUpAda();
    play({ score: 40 });
    otherTabWrites('gamebar_user', text);
    expect(me()).toBeNull();
    signIn(ADA.email);
    expect(me().highestScore).toBe(40);
    expect(localStorage.getItem('gamebar_user_damaged_1')).toBe(text);
  });

  it.each(['{', 'null', '[]', '{"version":1}'])('sets a store of %s aside', (text) => {
    putUser({ ...ADA, coins: 900 });
    localStorage.setItem(ADA_KEY, text);
    play({ score: 100 });
    expect(me()).toMatchObject({ coins: 930, gamesPlayed: 1 });
    expect(stored(ADA_KEY).bests).toHaveProperty(['comet/classic']);
    expect(localStorage.getItem(`${ADA_KEY}_damaged_1`)).toBe(text);
    expect(deviceAccounts()).toHaveLength(1);
  });

  it('loses only the damaged entry of a store', () => {
    signUpAda();
    play({ score: 100 });
    play({ gameId: 'dune', score: 7 });
    const file = stored(ADA_KEY);
    file.bests['comet/classic'][0].score = 'lots';
    localStorage.setItem(ADA_KEY, JSON.stringify(file));
    reload();
    expect(Object.keys(progressOf(me()).bests)).toEqual(['dune/classic']);
    expect(userOf(progressOf(me())).gamesPlayed).toBe(2);
    expect(stored(`${ADA_KEY}_damaged_1`)).toEqual(file);
  });

  it('leaves a store from a newer version untouched, and says so', async () => {
    const text = '{"version":2,"future":true}';
    localStorage.setItem(ADA_KEY, text);
    expect(signUpAda).toThrow();
    putUser();
    play();
    expect(me().gamesPlayed).toBe(1);
    await expect(importBackup(readBackup(await exported()), me())).rejects.toThrow(/newer GameBAR/);
    expect(localStorage.getItem(ADA_KEY)).toBe(text);
    expect(notices()).toEqual([expect.stringContaining('newer GameBAR')]);
  });

  it('keeps an account for the tab when site data is blocked, with one notice', () => {
    vi.spyOn(Storage.prototype, 'getItem').mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    signUpAda();
    play({ score: 40 });
    userStore.update(() => null);
    signIn(ADA.email);
    expect(me()).toMatchObject({ username: 'Ada', highestScore: 40 });
    expect(deviceAccounts()).toHaveLength(1);
    expect(notices()).toEqual(['Progress is not saved: this browser blocks site data.']);
  });

  it('holds finishes while storage is full, and saves them all once there is room', () => {
    signUpAda();
    const limit = limitStorage(usedStorage());
    play();
    play();
    expect(me().gamesPlayed).toBe(2);
    expect(stored(ADA_KEY).bests).toEqual({});
    expect(notices()).toEqual(['Progress is not saved: storage for this site is full.']);
    limit.mockRestore();
    play();
    reload();
    expect(userOf(progressOf(me())).gamesPlayed).toBe(3);
  });

  it('offers a replay only while its run is the best', async () => {
    signUpAda();
    await playWithReplay('comet', 'old');
    play({ score: 500 });
    expect(await myReplay('comet/classic')).toBeUndefined();
  });

  it.each([
    [true, false],
    [false, true],
  ])('asks once a week to keep storage (granted: %s)', async (granted, refused) => {
    const persist = vi.fn(async () => granted);
    vi.stubGlobal('navigator', { storage: { persist, persisted: async () => false } });
    signUpAda();
    expect(await askToKeepStorage(ADA.email)).toBe(refused);
    expect(await askToKeepStorage(ADA.email)).toBe(false);
    vi.setSystemTime(NOW + 7 * DAY);
    expect(await askToKeepStorage(ADA.email)).toBe(refused);
    expect(persist).toHaveBeenCalledTimes(2);
  });

  it('counts a browser without the Storage API as refusing', async () => {
    signUpAda();
    expect(await askToKeepStorage(ADA.email)).toBe(true);
  });
});
