import { act, renderHook } from '@testing-library/react';
import { createStore } from 'jotai';
import * as v from 'valibot';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { currentNotices, dismissNotice } from '#lib/notices.ts';
import { deviceStore, musicAtom, mutedAtom } from '#device/device-store.ts';
import { storedValue } from '#device/stored-value.ts';
import { useFavourite } from '#device/use-favourite.ts';
import { versionedFormat } from '#device/versioned-format.ts';
import fixture from '../fixtures/device-v1.json';

const KEY = 'gamebar_device';
const DEFAULTS = { favourites: [], muted: false, music: false };
const realWrite = localStorage.setItem.bind(localStorage);

const stored = (key = KEY) => JSON.parse(localStorage.getItem(key));
const change = (fields) => deviceStore.update((device) => ({ ...device, ...fields }));
const notices = () => currentNotices().map(({ text }) => text);
const otherTabWrites = (json) => realWrite(KEY, JSON.stringify(json));

function fillStorage(isFull = () => true) {
  return vi.spyOn(Storage.prototype, 'setItem').mockImplementation((key, text) => {
    if (isFull(text)) throw new DOMException('Full', 'QuotaExceededError');
    realWrite(key, text);
  });
}

afterEach(() => vi.restoreAllMocks());

describe('the device store', () => {
  it('starts with sound on and music off, and writes nothing until a change', () => {
    expect(deviceStore.read()).toMatchObject(DEFAULTS);
    expect(localStorage).toHaveLength(0);
    createStore().set(musicAtom, true);
    expect(stored()).toMatchObject({ ...DEFAULTS, version: 1, music: true });
  });

  it('reads version 1', () => {
    otherTabWrites(fixture);
    expect({ version: 1, ...deviceStore.read() }).toMatchObject(fixture);
    expect(localStorage).toHaveLength(1);
  });

  it('toggles a favourite', () => {
    otherTabWrites(fixture);
    const { result } = renderHook(() => useFavourite('snake'));
    act(() => result.current[1]());
    expect([result.current[0], stored().favourites]).toEqual([false, ['pong']]);
    act(() => result.current[1]());
    expect([result.current[0], stored().favourites]).toEqual([true, ['pong', 'snake']]);
  });
});

describe('damaged data', () => {
  it.each(['{', 'null', '[]', '7', '', '{"version":"x"}', '{"version":1,"favourites":3}'])(
    'sets %j aside and carries on',
    (text) => {
      localStorage.setItem(KEY, text);
      expect(deviceStore.read()).toMatchObject(DEFAULTS);
      expect(change({ muted: true })).toBe(true);
      expect(localStorage.getItem(`${KEY}_damaged_1`)).toBe(text);
      expect(localStorage).toHaveLength(2);
    },
  );

  it('keeps the sound fields and list items', () => {
    otherTabWrites({ version: 1, favourites: ['snake', 4, 'pong'], muted: 'yes', music: true });
    expect(deviceStore.read()).toMatchObject({
      favourites: ['snake', 'pong'],
      muted: false,
      music: true,
    });
  });

  it('keeps earlier damage when there is more', () => {
    for (const text of ['{', '[']) {
      localStorage.setItem(KEY, text);
      change({ muted: true });
    }
    expect([1, 2].map((n) => localStorage.getItem(`${KEY}_damaged_${n}`))).toEqual(['{', '[']);
  });

  it('is not overwritten when there is no room for the copy', () => {
    localStorage.setItem(KEY, '{broken');
    fillStorage((text) => text === '{broken');
    expect(change({ muted: true })).toBe(false);
    expect(localStorage.getItem(KEY)).toBe('{broken');
  });
});

describe('other versions', () => {
  it('leaves newer data untouched, says so, and works from memory', () => {
    const newer = { version: 99, favourites: { moved: true }, music: true };
    otherTabWrites(newer);
    change({ muted: true });
    expect(deviceStore.read()).toMatchObject({ muted: true, music: true });
    expect(stored()).toEqual(newer);
    expect(localStorage).toHaveLength(1);
    expect(notices()).toEqual([expect.stringContaining('newer GameBAR')]);
  });

  it('keeps a field that it does not know', () => {
    otherTabWrites({ ...fixture, addedLater: [1] });
    change({ muted: false });
    expect(stored()).toMatchObject({ muted: false, addedLater: [1] });
  });

  it('upgrades older data', () => {
    localStorage.setItem('purse', '{"version":1,"pounds":3}');
    const upgrade = ({ pounds }) => ({ pence: pounds * 100 });
    const format = versionedFormat(2, { pence: v.optional(v.number(), 0) }, upgrade);
    storedValue('purse', format).update(({ pence }) => ({ pence: pence + 1 }));
    expect(stored('purse')).toEqual({ version: 2, pence: 301 });
  });
});

describe('storage that refuses', () => {
  const blockStorage = () =>
    vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });

  it.each([
    ['this browser blocks site data', blockStorage],
    ['storage for this site is full', () => fillStorage()],
  ])('works from memory, with one notice, when %s', (cause, refuse) => {
    refuse();
    expect(change({ muted: true })).toBe(false);
    expect(notices()).toEqual([`Progress is not saved: ${cause}.`]);
    dismissNotice(currentNotices()[0].id);
    change({ music: true });
    expect(deviceStore.read()).toMatchObject({ muted: true, music: true });
    expect(notices()).toEqual([]);
  });
});

describe('two tabs', () => {
  it('shows the other tab’s change', () => {
    const store = createStore();
    onTestFinished(store.sub(mutedAtom, () => {}));
    expect(store.get(mutedAtom)).toBe(false);
    otherTabWrites(fixture);
    window.dispatchEvent(new StorageEvent('storage', { key: KEY }));
    expect(store.get(mutedAtom)).toBe(true);
  });

  it('does not undo a change that it has not yet heard of', () => {
    const { result } = renderHook(() => useFavourite('tetris'));
    otherTabWrites(fixture);
    act(() => result.current[1]());
    expect(stored()).toMatchObject({ muted: true, favourites: ['snake', 'pong', 'tetris'] });
  });

  it('saves what waited in memory on top of the other tab’s change, once', () => {
    const full = fillStorage();
    deviceStore.update((device) => ({ ...device, favourites: [...device.favourites, 'tetris'] }));
    otherTabWrites(fixture);
    full.mockRestore();
    change({ music: false });
    expect(stored()).toMatchObject({ music: false, favourites: ['snake', 'pong', 'tetris'] });
    otherTabWrites(fixture);
    expect(deviceStore.read().favourites).toEqual(['snake', 'pong']);
  });
});
