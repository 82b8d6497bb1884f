import { describe, expect, test } from 'vitest';
import { handSteppedFrames } from '../harness/frames';
import { loadGame } from '../harness/games';
import { mount } from '../harness/mount';

const frames = handSteppedFrames();

async function play(id, choices, settings) {
  const game = await loadGame(id);
  const host = await mount(game, frames, { setup: game.setup(choices), autoStart: true });
  host.bus.emit('configure', settings ?? {});
  return Object.assign(host, {
    held: () => (frames.step(2), [...host.handle.activeInput().keys()]),
    presses: () =>
      host.handle.recording().log.input.flatMap(([, name, value]) => (value === 1 ? [name] : [])),
  });
}

describe('opposite keys', () => {
  test.each([
    ['space-invaders', {}, ['ArrowLeft', 'left'], ['ArrowRight', 'right']],
    ['brick-breaker', {}, ['KeyD', 'right'], ['ArrowLeft', 'left']],
    ['pong', {}, ['ArrowUp', 'up'], ['ArrowDown', 'down']],
    [
      'pong',
      { mode: 'deluxe', options: { opponent: 'friend' } },
      ['KeyW', 'up1'],
      ['KeyS', 'down1'],
    ],
    ['car-racing', { mode: 'deluxe' }, ['ArrowDown', 'brake'], ['ArrowUp', 'throttle']],
  ])('in %s the newer wins, and the older comes back', async (id, choices, older, newer) => {
    const host = await play(id, choices);
    host.keyDown(older[0]);
    expect(host.held()).toEqual([older[1]]);
    host.keyDown(newer[0]);
    expect(host.held()).toEqual([newer[1]]);
    host.keyUp(newer[0]);
    expect(host.held()).toEqual([older[1]]);
    host.keyDown(newer[0]);
    host.keyUp(older[0]);
    expect(host.held()).toEqual([newer[1]]);
    host.keyUp(newer[0]);
    expect(host.held()).toEqual([]);
  });

  test.each(['car-racing', '2048', 'tetris', 'tic-tac-toe'])(
    '%s, which moves at each press, gets no press that nobody made',
    async (id) => {
      const host = await play(id);
      for (const code of ['ArrowLeft', 'ArrowRight']) host.keyDown(code);
      frames.step(2);
      host.keyUp('ArrowRight');
      expect(host.held()).toEqual(['left']);
      expect(host.presses()).toEqual(['left', 'right']);
    },
  );
});

describe('a release that never arrives', () => {
  test.each(['keyDown', 'keyUp'])('is made up for at the %s of Cmd', async (type) => {
    const host = await play('space-invaders');
    for (const code of ['ArrowLeft', 'Space']) host.keyDown(code);
    expect(host.held()).toEqual(['left', 'fire']);
    host[type]('MetaLeft', { key: 'Meta', metaKey: type === 'keyDown' });
    expect(host.held()).toEqual([]);
  });

  test('does not cost the next press of that key', async () => {
    const host = await play('flappy-bird');
    for (const repeat of [false, true, false]) host.keyDown('Space', { repeat });
    frames.step(2);
    expect(host.presses()).toEqual(['flap', 'flap']);
  });
});

describe('any key that says it is an arrow', () => {
  test.each([
    ['on the number pad', 'Numpad4'],
    ['on a layer of the letters', 'KeyD'],
    ['on a remote control', ''],
  ])('steers, and does not scroll, %s', async (_where, code) => {
    const host = await play('space-invaders');
    expect(host.keyDown(code, { key: 'ArrowLeft' }).defaultPrevented).toBe(true);
    expect(host.held()).toEqual(['left']);
    host.keyUp(code, { key: 'ArrowLeft' });
    expect(host.held()).toEqual([]);
  });

  test("yields to the player's own binding, and never scrolls", async () => {
    const host = await play('space-invaders', {}, { keys: { fire: ['Numpad4'] } });
    host.keyDown('Numpad4', { key: 'ArrowLeft' });
    expect(host.held()).toEqual(['fire']);
    expect(host.keyDown('Numpad3', { key: 'PageDown' }).defaultPrevented).toBe(true);
  });
});
