import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { logged, openGame } from './open-game';

const button = (name) => screen.getByRole('button', { name });
const device = () => JSON.parse(localStorage.getItem('gamebar_device'));

describe('key remapping', () => {
  async function remap(game, name, code) {
    await game.user.click(button(name));
    await game.user.keyboard(`[${code}]`);
  }
  async function openSettings(path = '/games/snake') {
    const game = await openGame(path);
    await game.user.click(button('Controls and Sound'));
    await screen.findByText('Effects volume');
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
      'RetryR',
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
    expect(button('Steer up: S')).toHaveFocus();
    await game.user.click(button('Reset keys'));
    expect(button('Reset keys')).toHaveFocus();
    expect(button('Reset keys')).toBeEnabled();
    expect(device().keys).toEqual({});
  });

  test('a player’s own use of R wins, and Retry can be given any free key', async () => {
    const game = await openSettings();
    await act(() => vi.dynamicImportSettled());
    await remap(game, 'Steer up: W', 'KeyR');
    expect(device().keys).toEqual({ 'snake/classic': { up: ['ArrowUp', 'KeyR'] } });
    await remap(game, 'Retry: Backspace', 'KeyT');
    await game.user.click(button('Close'));
    await game.user.click(button('Start Game'));
    await game.user.keyboard('[KeyR]');
    await game.ticks(1);
    expect(logged(game)).toEqual(['up']);
    await game.user.keyboard('[KeyT]');
    expect(logged(game)).toEqual([]);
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
    await screen.findByText('Effects volume');
    await game.user.keyboard('p{Escape}');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(game.area).toHaveAttribute('data-state', 'paused');
  });
});

test('half speed plays half the ticks, and the run is marked assisted', async () => {
  const game = await openGame('/games/snake');
  await game.user.click(button('Controls and Sound'));
  await screen.findByText('Effects volume');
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

test('players=2 opens the two-player option, which the menu can still change', async () => {
  const game = await openGame('/games/pong?mode=deluxe&players=2');
  expect(game.inspect().recording.setup.options).toEqual({ opponent: 'friend' });
  await game.user.selectOptions(screen.getByLabelText('Opponent'), 'hard');
  expect(game.inspect().recording.setup.options).toEqual({ opponent: 'hard' });
  expect(game.url()).toBe('/games/pong?mode=deluxe');
});
