import { act, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { wakeSound } from '#kit/stage/sound.ts';
import { logged, openGame } from './open-game';

vi.mock('#kit/stage/sound.ts', { spy: true });

const button = (name) => screen.getByRole('button', { name });
const device = () => JSON.parse(localStorage.getItem('gamebar_device'));

const BUTTONS = { a: 0, b: 1, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
afterEach(() => delete navigator.getGamepads);

/** jsdom has no Gamepad API, so this stands in for the browser's. */
function plugIn(game, count = 1) {
  const pads = Array.from({ length: count }, (_, index) => ({
    index,
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  }));
  navigator.getGamepads = () => pads;
  act(() => void window.dispatchEvent(new Event('gamepadconnected')));
  async function press(name, pad = pads[0]) {
    for (const pressed of [true, false]) {
      pad.buttons[BUTTONS[name]].pressed = pressed;
      await game.ticks(2);
    }
  }
  return { pads, press };
}

test('one pad starts, steers, pauses, resumes and plays again', async () => {
  const game = await openGame('/games/snake');
  const { pads, press } = plugIn(game);
  expect(screen.getByRole('heading', { name: 'Gamepad' })).toBeVisible();
  await press('a');
  await press('up');
  pads[0].axes = [-0.9, 0.2];
  await game.ticks(2);
  pads[0].axes = [0, 0];
  expect(logged(game)).toEqual(['up', 'left']);
  await press('start');
  expect(game.area).toHaveAttribute('data-state', 'paused');
  await press('a');
  await game.finish();
  await press('a');
  expect(game.area).toHaveAttribute('data-state', 'finished');
  await game.ticks(30);
  await press('a');
  expect(game.area).toHaveAttribute('data-state', 'playing');
});

test('B is ignored as the finish dialog opens, and closing it leads on to Restart', async () => {
  const game = await openGame('/games/snake');
  const { press } = plugIn(game);
  for (const name of ['a', 'up']) await press(name);
  const dialog = await game.finish();
  await press('b');
  expect(dialog).toBeInTheDocument();
  await game.ticks(30);
  await press('b');
  expect(dialog).not.toBeInTheDocument();
  await press('a');
  expect(button('Restart')).toHaveFocus();
  await press('a');
  expect(game.area).toHaveAttribute('data-state', 'menu');
});

test('Select retries, and a stick that is still tilted steers the new run', async () => {
  const game = await openGame('/games/snake');
  await act(() => vi.dynamicImportSettled());
  const { pads, press } = plugIn(game);
  for (const name of ['a', 'up']) await press(name);
  pads[0].axes = [0.9, 0];
  await game.ticks(2);
  await press('select');
  expect(logged(game)).toEqual(['right']);
});

test('the pad reaches Restart from the pause panel', async () => {
  const game = await openGame('/games/snake');
  const { press } = plugIn(game);
  for (const name of ['a', 'up', 'start', 'down', 'down', 'a']) await press(name);
  expect(game.area).toHaveAttribute('data-state', 'menu');
});

test('in Pong each player has a pad, and a stick tilted through a pause still steers', async () => {
  localStorage.setItem(
    'gamebar_device',
    '{"version":1,"gameOptions":{"pong/deluxe":{"opponent":"friend"}}}',
  );
  const game = await openGame('/games/pong?mode=deluxe');
  const { pads, press } = plugIn(game, 2);
  expect(screen.getByText('Pad up on gamepad 2')).toBeVisible();
  await press('start', pads[1]);
  await press('up', pads[0]);
  await press('down', pads[1]);
  expect(logged(game)).toEqual(['up1', 'down2']);

  await press('start');
  const { y } = game.inspect().state.right;
  pads[1].axes = [0, -1];
  await game.ticks(2);
  await press('start');
  await game.ticks(55);
  expect(game.inspect().state.right.y).toBeLessThan(y);
});

test('a pad plays a board, and the A that starts the game places no mark', async () => {
  const game = await openGame('/games/tic-tac-toe');
  const { press } = plugIn(game);
  for (const name of ['a', 'left', 'a']) await press(name);
  expect(logged(game)).toEqual(['left', 'pick']);
  expect([...game.inspect().state.board].indexOf('X')).toBe(3);
});

test('a press on the pad wakes the sound', async () => {
  const game = await openGame('/games/snake');
  const { press } = plugIn(game);
  vi.mocked(wakeSound).mockClear();
  for (const name of ['start', 'up']) await press(name);
  expect(wakeSound).toHaveBeenCalled();
});

test('the pad works the settings dialog', async () => {
  const game = await openGame('/games/snake');
  const { press } = plugIn(game);
  await press('down');
  await press('a');
  const volume = await screen.findByRole('slider', { name: 'Effects volume' });
  await waitFor(() => expect(volume).toHaveFocus());
  await press('left');
  await press('b');
  expect(device().effectsVolume).toBe(95);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('only a standard pad that has been used takes a seat, or pauses by leaving', async () => {
  localStorage.setItem(
    'gamebar_device',
    '{"version":1,"gameOptions":{"pong/deluxe":{"opponent":"friend"}}}',
  );
  const game = await openGame('/games/pong?mode=deluxe');
  const { pads, press } = plugIn(game, 3);
  Object.assign(pads[0], { mapping: '', axes: [-1, -1] });
  for (const name of ['start', 'down']) await press(name, pads[2]);
  await press('up', pads[0]);
  expect(logged(game)).toEqual(['down1']);
  pads.splice(0, 2);
  act(() => void window.dispatchEvent(new Event('gamepaddisconnected')));
  expect(game.area).toHaveAttribute('data-state', 'playing');
});

test('unplugging pauses', async () => {
  const game = await openGame('/games/snake');
  const { pads, press } = plugIn(game);
  await press('start');
  expect(game.area).toHaveAttribute('data-state', 'playing');
  pads.length = 0;
  act(() => void window.dispatchEvent(new Event('gamepaddisconnected')));
  expect(game.area).toHaveAttribute('data-state', 'paused');
});
