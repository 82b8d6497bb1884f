import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeStorage } from '#device/storage.ts';
import { currentNotices, dismissNotice } from '#lib/notices.ts';
import { allStored, limitStorage, usedStorage } from '../account/support';

const put = (key, version, at) =>
  localStorage.setItem(key, JSON.stringify({ version, at }).padEnd(1000));
const notices = () =>
  currentNotices()
    .map(({ text }) => text)
    .join(' ');

beforeEach(() => {
  put('gamebar_run:old-run eve', 2, 1);
  put('gamebar_run:new-run dan', 2, 9);
  put('gamebar_replay:new-replay', 1, 8);
  put('gamebar_replay:old-replay', 1, 7);
  limitStorage(usedStorage() + 100);
});
afterEach(() => vi.restoreAllMocks());

test.each(['gamebar_run:mine', 'gamebar_levels', 'gamebar_user', 'gamebar_progress:ada:store'])(
  'a write to %s that does not fit removes nothing',
  (key) => {
    const before = allStored();
    expect(writeStorage(key, 'x'.repeat(900))).toBe(false);
    expect(allStored()).toEqual(before);
    expect(notices()).toBe('Progress is not saved: storage for this site is full.');
  },
);

test('a store that fills up again is reported again, and once each time', () => {
  const isReported = (text) => {
    dismissNotice('not-saved');
    writeStorage('gamebar_device', text);
    return notices().includes('not saved');
  };
  const huge = 'x'.repeat(9000);
  expect([huge, huge, 'x', huge].map(isReported)).toEqual([true, false, false, true]);
});
