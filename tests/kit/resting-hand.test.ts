import { describe, expect, test } from 'vitest';
import { InputQueue } from '#kit/input/hands.ts';
import { InputState } from '#kit/input/tick-input.ts';
import { loadGame } from '../harness/games';

const HAND = 1;
const FINGER = 2;

/** A game's own gesture, on a screen with one pixel to a field unit. */
async function touching(id, choices) {
  const game = await loadGame(id);
  const hands = new InputQueue();
  const gesture = game.playable.gesture(hands, game.start(choices).scene);
  const state = new InputState();
  function touch(type, contact, x, y, more) {
    gesture[type]({ id: contact, x, y, screen: { x, y }, time: 0, ...more });
    for (const change of hands.drain()) state.apply(change);
  }
  return { touch, state };
}

describe.each([
  ['brick-breaker', 'x'],
  ['space-invaders', 'x'],
  ['pong', 'y'],
  ['pong', 'y', { mode: 'deluxe', options: { opponent: 'friend' } }],
])('%s', (id, axis, choices) => {
  test('a hand beside the field is no move, and the finger steers', async () => {
    const { touch, state } = await touching(id, choices);
    touch('down', HAND, -40, 380);
    touch('move', HAND, -42, 383);
    expect(state.active.size).toBe(0);
    touch('down', FINGER, 100, 100);
    expect([...state.active]).toEqual([[axis, 100]]);
  });

  test('a hand on the field gives way to the finger that moves, however it drifts', async () => {
    const { touch, state } = await touching(id, choices);
    touch('down', HAND, 20, 20);
    touch('down', FINGER, 100, 100);
    for (let step = 1; step <= 8; step++) {
      touch('move', FINGER, 100 + step * 15, 100 + step * 15);
      touch('move', HAND, 20 + step * 4, 20 + step * 4);
      expect([...state.active]).toEqual([[axis, 100 + step * 15]]);
    }
    touch('up', FINGER, 220, 220);
    touch('move', HAND, 53, 53);
    expect(state.axis(axis)).toBe(220);
  });
});

test.each(['brick-breaker', 'car-racing', 'tetris'])(
  'in %s, lifting is a tap, but not after a rest or when the system takes a palm away',
  async (id) => {
    const { touch, state } = await touching(id);
    for (const end of [{ time: 5000 }, { cancelled: true }]) {
      touch('down', HAND, -40, 300);
      touch('up', HAND, -40, 300, end);
    }
    expect(state.presses).toEqual([]);
    touch('down', FINGER, -40, 300);
    touch('up', FINGER, -40, 300, { time: 90 });
    expect(state.presses).toHaveLength(1);
  },
);

test('a resting hand does not turn every hop into a high jump', async () => {
  const { touch, state } = await touching('dino-runner', { mode: 'deluxe' });
  touch('down', HAND, -40, 100);
  touch('down', FINGER, 100, 100);
  touch('up', FINGER, 100, 100);
  expect(state.active.size).toBe(0);
});
