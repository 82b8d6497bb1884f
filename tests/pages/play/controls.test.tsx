import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { wakeSound } from '../../../scenes/kit/stage/sound';
import { openGame } from './open-game';

vi.mock('../../../scenes/kit/stage/sound', { spy: true });

const button = (name) => screen.getByRole('button', { name });
const logged = (game) =>
  game
    .inspect()
    .recording.log.input.filter(([, , value]) => value)
    .map(([, name]) => name);
const device = () => JSON.parse(localStorage.getItem('gamebar_device'));

describe('key remapping', () => {
  async function remap(game, name, code) {
    await game.user.click(button(name));
    await game.user.keyboard(`[${code}]`);
  }
  async function openSettings(path = '/games/snake') {
    const game = await openGame(path);
    await game.user.click(button('Controls and Sound'));
    return game;
  }

  test('a new key steers, the old one does not, and How to Play shows it', async () => {
    const game = await openSettings();
    await remap(game, 'Steer up: W', 'KeyI');
    await game.user.click(button('Close'));
    expect(screen.getByRole('region', { name: 'How to Play' })).toHaveTextContent('IASD');
    expect(device().keys).toEqual({ 'snake/classic': { up: ['ArrowUp', 'KeyI'] } });
    await game.user.click(button('Start Game'));
    await game.user.keyboard('[KeyW]');
    await game.ticks(1);
    expect(logged(game)).toEqual([]);
    await game.user.keyboard('[KeyI]');
    await game.ticks(1);
    expect(logged(game)).toEqual(['up']);
  });

  test('keys that no longer make a whole set are listed under their own actions', async () => {
    const keys = { up: ['KeyI'], left: ['KeyJ', 'KeyA'], down: ['KeyK', 'KeyS'], right: ['KeyL'] };
    const stored = { version: 1, keys: { 'snake/classic': keys } };
    localStorage.setItem('gamebar_device', JSON.stringify(stored));
    await openGame('/games/snake');
    const list = screen.getByRole('heading', { name: 'Keyboard' }).nextElementSibling;
    expect([...list.children].map((row) => row.textContent)).toEqual([
      'SteerIJKL',
      'Also steer leftA',
      'Also steer downS',
      'PausePorEsc',
    ]);
  });

  test('a conflict is reported and changes nothing until the key is moved', async () => {
    const game = await openSettings();
    await remap(game, 'Steer up: W', 'KeyS');
    expect(screen.getByText('S is already used for Steer down.')).toBeVisible();
    expect(button('Steer up: W')).toBeVisible();
    await game.user.click(button('Move it here'));
    expect(device().keys['snake/classic']).toEqual({
      up: ['ArrowUp', 'KeyS'],
      down: ['ArrowDown', 'KeyW'],
    });
    await game.user.click(button('Reset keys'));
    expect(device().keys).toEqual({});
  });

  test('the pause key is refused, and an action keeps its last key', async () => {
    const game = await openSettings();
    await remap(game, 'Steer up: W', 'KeyP');
    expect(screen.getByText('P is needed for Pause.')).toBeVisible();
    await remap(game, 'Steer up: W', 'Delete');
    await remap(game, 'Steer down: add a key', 'ArrowUp');
    expect(screen.getByText('Up is already used for Steer up.')).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Move it here' })).toBeNull();
  });

  test('keys pressed in the dialog do not resume a paused game', async () => {
    const game = await openGame('/games/snake');
    await game.user.click(button('Start Game'));
    await game.user.keyboard('p');
    await game.user.click(button('Controls and Sound'));
    await game.user.keyboard('p{Escape}');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(game.area).toHaveAttribute('data-state', 'paused');
  });
});

test('half speed plays half the ticks, and the run is marked assisted', async () => {
  const game = await openGame('/games/snake');
  await game.user.click(button('Controls and Sound'));
  fireEvent.change(screen.getByRole('slider', { name: 'Game speed' }), { target: { value: 50 } });
  await game.user.click(button('Close'));
  await game.user.click(button('Start Game'));
  await game.user.keyboard('{ArrowUp}');
  await game.ticks(40);
  expect(game.inspect().recording.ticks).toBe(20);
  expect(await game.finish()).toHaveTextContent(/assisted/i);
});

describe('with a mouse', () => {
  test('2048 has the Undo button that How to Play names, and the optional pad', async () => {
    localStorage.setItem('gamebar_device', '{"version":1,"directionPad":true}');
    const game = await openGame('/games/2048?preview=1&seed=undo');
    await game.user.click(button('Start Game'));
    for (const name of ['Slide left', 'Slide right', 'Undo']) {
      await game.user.click(button(name));
      await game.ticks(1);
    }
    expect(logged(game)).toEqual(['left', 'right', 'undo']);
  });

  test('a page control leaves the keys with the menu and with the pause panel', async () => {
    const game = await openGame('/games/snake');
    await game.user.click(button('Fullscreen'));
    await game.user.keyboard(' ');
    expect(game.area).toHaveAttribute('data-state', 'playing');
    await game.user.keyboard('p');
    await game.user.click(button('Mute'));
    await game.user.keyboard('p');
    expect(game.area).toHaveAttribute('data-state', 'playing');
  });

  test('Space starts after a choice made by mouse, but works a control reached by Tab', async () => {
    const game = await openGame('/games/pong?mode=deluxe');
    await game.user.tab();
    await game.user.keyboard(' ');
    await game.user.click(button('Close'));
    expect(game.area).toHaveAttribute('data-state', 'menu');
    await game.user.selectOptions(screen.getByLabelText('Opponent'), 'hard');
    await game.user.keyboard(' ');
    expect(game.area).toHaveAttribute('data-state', 'playing');
    expect(game.inspect().recording.setup.options.opponent).toBe('hard');
  });

  test('Enter still starts after a click on the mode, and Space resumes after one on the panel', async () => {
    const game = await openGame('/games/snake');
    await game.user.click(screen.getByRole('radio', { name: 'Deluxe' }));
    await game.user.keyboard('{Enter}');
    expect(game.area).toHaveAttribute('data-state', 'playing');
    expect(game.inspect().recording.setup.mode).toBe('deluxe');
    await game.user.keyboard('p');
    await game.user.click(screen.getByText('Paused'));
    await game.user.keyboard(' ');
    expect(game.area).toHaveAttribute('data-state', 'playing');
  });
});

test('leaving fullscreen pauses, since the page never sees that Escape', async () => {
  const game = await openGame('/games/snake');
  await game.user.click(button('Start Game'));
  fireEvent(document, new Event('fullscreenchange'));
  expect(game.area).toHaveAttribute('data-state', 'paused');
});

describe('gamepads', () => {
  const BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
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
    expect(screen.getByRole('slider', { name: 'Effects volume' })).toHaveFocus();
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
});

test('players=2 opens the two-player option, which the menu can still change', async () => {
  const game = await openGame('/games/pong?mode=deluxe&players=2');
  expect(game.inspect().recording.setup.options).toEqual({ opponent: 'friend' });
  await game.user.selectOptions(screen.getByLabelText('Opponent'), 'hard');
  expect(game.inspect().recording.setup.options).toEqual({ opponent: 'hard' });
  expect(game.url()).toBe('/games/pong?mode=deluxe');
});
