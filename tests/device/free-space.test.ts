import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeStorage } from '#device/storage.ts';
import { currentNotices, dismissNotice } from '#lib/notices.ts';
import { limitStorage, usedStorage } from '../account/support';

const put = (key, version, at) =>
  localStorage.setItem(key, JSON.stringify({ version, at }).padEnd(1000));
const left = () =>
  Object.keys(localStorage)
    .map((key) => key.split(':')[1])
    .sort();
const notices = () =>
  currentNotices()
    .map(({ text }) => text)
    .join(' ');

beforeEach(() => {
  put('gamebar_run:old-run eve', 2, 1);
  put('gamebar_run:new-run dan', 2, 9);
  put('gamebar_replay:new-replay', 1, 8);
  put('gamebar_replay:old-replay', 1, 7);
  put('gamebar_replay:later-release', 2, 1);
  put('gamebar_run:set-aside_damaged_1', 1, 1);
  limitStorage(usedStorage());
});
afterEach(() => vi.restoreAllMocks());

test('old replays go first, and no more than the write needs', () => {
  expect(writeStorage('gamebar_run:mine', 'x'.repeat(900))).toBe(true);
  expect(left()).toEqual([
    'later-release',
    'mine',
    'new-replay',
    'new-run dan',
    'old-run eve',
    'set-aside_damaged_1',
  ]);
  expect(notices()).toMatch(/old replays were removed/);
});

test.each(['gamebar_run:mine', 'gamebar_replay:mine', 'gamebar_device'])(
  '%s never evicts a run',
  (key) => {
    expect(writeStorage(key, 'x'.repeat(2500))).toBe(false);
    expect(left()).toEqual(['later-release', 'new-run dan', 'old-run eve', 'set-aside_damaged_1']);
    expect(notices()).toMatch(/storage for this site is full/);
  },
);

test('progress takes the oldest run as a last resort, and says so', () => {
  expect(writeStorage('gamebar_progress:ada:store', 'x'.repeat(2500))).toBe(true);
  expect(left()).toEqual(['ada', 'later-release', 'new-run dan', 'set-aside_damaged_1']);
  expect(notices()).toMatch(/an unfinished run was removed/);
});

test('a store that fills up again is reported again, and once each time', () => {
  const isReported = (text) => {
    dismissNotice('not-saved');
    writeStorage('gamebar_device', text);
    return notices().includes('not saved');
  };
  const huge = 'x'.repeat(9000);
  expect([huge, huge, 'x', huge].map(isReported)).toEqual([true, false, false, true]);
});
