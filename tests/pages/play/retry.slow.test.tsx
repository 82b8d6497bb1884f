import { act, fireEvent, screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { controlsOf } from '#kit/contract/modes.ts';
import { findGame } from '#lib/games.ts';
import { currentNotices } from '#lib/notices.ts';
import { retryAction } from '#settings/retry-action.ts';
import { writeSave } from '#runs/saves/save-store.ts';
import {
  area,
  begin,
  control,
  dialog,
  finish,
  me,
  open,
  press,
  reaches,
  run,
  saved,
  signUpAda,
  ticks,
} from '../replay/page-support';
import { frames } from './open-game';

const R = { code: 'KeyR', key: 'r' };
const down = (more = {}, target = document.activeElement) =>
  act(async () => void fireEvent.keyDown(target, { ...R, ...more }));
const up = () => fireEvent.keyUp(document.activeElement, R);
const seed = () => run().setup.seed;

async function expectNewRun(action) {
  const before = seed();
  await action();
  expect(seed()).not.toBe(before);
  expect([area().dataset.state, run().ticks]).toEqual(['playing', 0]);
  expect(area()).toHaveFocus();
}

/** 2048 has no clock, so its run can grow old. */
async function playLongRun() {
  await open('/games/2048?preview=1');
  await begin();
  await act(async () => frames.step(310, 100));
}

test('R starts a new run from play, pause and the result, and only the finish counts', async () => {
  signUpAda();
  await open('/games/snake');
  await down();
  expect(area()).toHaveAttribute('data-state', 'menu');
  await begin();
  expect(saved()).not.toBeNull();
  await expectNewRun(down);
  expect(saved()).toBeNull();
  await press('Pause');
  await expectNewRun(down);
  await down({ code: 'ArrowUp', key: 'ArrowUp' });
  await finish();
  await expectNewRun(down);
  expect([dialog(), me().gamesPlayed]).toEqual([null, 1]);
});

test('a run that is showing its end is credited first', async () => {
  signUpAda();
  await open('/games/snake');
  await begin();
  while (area().inspectRun().phase === 'running') await ticks(3);
  expect(area().inspectRun().phase).toBe('ending');
  await expectNewRun(async () => {
    await down();
    await ticks(1);
  });
  expect([me().gamesPlayed, saved()]).toEqual([1, null]);
});

test('shortcuts, a held key, fields and dialogs keep R', async () => {
  await open('/games/snake');
  await begin();
  const before = seed();
  for (const more of ['ctrlKey', 'metaKey', 'altKey'])
    expect(fireEvent.keyDown(area(), { ...R, [more]: true })).toBe(true);
  await down({ repeat: true });
  await down({}, screen.getByLabelText('Search all games', { selector: 'input' }));
  await press('Pause');
  await press('Controls and Sound');
  await screen.findByText('Effects volume');
  await down({}, dialog());
  expect(seed()).toBe(before);
});

test('another player’s run is put away for them, and the menu follows', async () => {
  signUpAda();
  await open('/games/snake');
  await begin();
  const user = localStorage.getItem('gamebar_user');
  localStorage.removeItem('gamebar_user');
  act(
    () => void dispatchEvent(new StorageEvent('storage', { key: 'gamebar_user', oldValue: user })),
  );
  expect(area()).toHaveAttribute('data-state', 'playing');
  await down();
  await reaches('menu');
  expect(saved().ticks).toBe(20);
});

test('a long run needs the key or the button held', async () => {
  const media = (query) =>
    Object.assign(new EventTarget(), { matches: query === '(any-pointer: coarse)' });
  vi.stubGlobal('matchMedia', media);
  await playLongRun();
  const before = seed();
  await down();
  await ticks(18);
  expect(Number.parseFloat(screen.getByText('Hold to retry').firstChild.style.scale)).toBeCloseTo(
    0.5,
  );
  up();
  await ticks(40);
  await press('Pause');
  const button = control('Hold to Retry');
  fireEvent.pointerDown(button, { button: 0 });
  await ticks(18);
  fireEvent.pointerUp(button);
  fireEvent.click(button, { detail: 1 });
  await ticks(40);
  expect(seed()).toBe(before);
  fireEvent.pointerDown(button, { button: 0 });
  await ticks(38);
  expect(seed()).not.toBe(before);
});

test('Restart offers to undo the loss of a long run, which the list then continues in place', async () => {
  await playLongRun();
  const { ticks: played } = run();
  await press('Restart');
  expect(saved('')).toBeNull();
  await act(async () => currentNotices().at(-1).action.run());
  expect(saved('').ticks).toBe(played);

  act(
    () =>
      void writeSave({
        ...saved(''),
        at: Date.now() + 1,
        record: { ...saved('').record, id: 'other' },
      }),
  );
  await press(/^All unfinished runs/);
  await act(
    async () => void fireEvent.click((await screen.findAllByLabelText(/^Continue: /)).at(-1)),
  );
  await reaches('paused');
  expect(run().ticks).toBe(played);
});

test('R works in the result’s first moments, when other keys do not', async () => {
  await open('/games/snake');
  await begin();
  while (!dialog()) await ticks(3);
  await expectNewRun(down);
});

test('Hangman takes a key that is no letter, and a game’s own R stays its own', () => {
  const keysOf = (id) => retryAction(controlsOf(findGame(id).modes.classic, {}).actions, {}).keys;
  expect(['tetris', 'hangman', 'tic-tac-toe'].flatMap(keysOf)).toEqual([
    'KeyR',
    'Backspace',
    'Backspace',
  ]);
});

test('the screen is kept awake in play, and again once the tab is shown', async () => {
  const held = new Set();
  async function request() {
    const lock = { release: async () => held.delete(lock) };
    held.add(lock);
    return lock;
  }
  navigator.wakeLock = { request };
  onTestFinished(() => delete navigator.wakeLock);
  await open('/games/snake');
  expect(held.size).toBe(0);
  await begin();
  expect(held.size).toBe(1);
  held.clear();
  await act(async () => void document.dispatchEvent(new Event('visibilitychange')));
  expect(held.size).toBe(1);
  await press('Pause');
  expect(held.size).toBe(0);
  navigator.wakeLock.request = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  await press('Resume');
  expect(area()).toHaveAttribute('data-state', 'playing');
});
