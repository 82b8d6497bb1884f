import { describe, expect, test } from 'vitest';
import { dragGesture, pressGesture, swipeGesture, tapGesture } from '#kit/input/gestures.ts';
import { InputQueue } from '#kit/input/hands.ts';
import { InputState } from '#kit/input/tick-input.ts';

const scene = { field: { x: 0, y: 0, width: 100, height: 100 } };
const touch = (x, y, id = 0) => ({ id, x, y, screen: { x, y }, time: 0 });

function reader(queue) {
  const state = new InputState();
  return () => {
    state.startTick();
    for (const change of queue.drain()) state.apply(change);
    return state;
  };
}

function setUp(gesture) {
  const hands = new InputQueue();
  return { hands, tick: reader(hands), fingers: gesture?.(hands, scene) };
}

describe('the queue', () => {
  test('latches a tap between two ticks for one tick', () => {
    const { hands, tick } = setUp();
    hands.tap('fire');
    expect(tick().held('fire')).toBe(true);
    expect(tick().held('fire')).toBe(false);
  });

  test('passes on only the last position of a drag, rounded', () => {
    const { hands } = setUp();
    for (const x of [3, 9, 20.6]) hands.aim('x', x);
    expect(hands.drain()).toEqual([['x', 21]]);
  });

  test('keeps a held key and the last tap through a count-in, and drops the other taps', () => {
    const { hands, tick } = setUp();
    hands.hold('left', true);
    for (const action of ['up', 'up', 'down']) hands.tap(action);
    hands.dropStaleTaps();
    expect(tick().presses).toEqual(['left', 'down']);
  });
});

describe('gestures', () => {
  test('a swipe is read during the move, once for each turn', () => {
    const { fingers, tick } = setUp(swipeGesture);
    fingers.down(touch(0, 0));
    for (const [x, y] of [
      [10, 0],
      [30, 0],
      [60, 0],
      [60, 30],
    ])
      fingers.move(touch(x, y));
    expect(tick().presses).toEqual(['right', 'down']);
  });

  test('two taps within one tick each land where they were made', () => {
    const { fingers, tick } = setUp(tapGesture);
    for (const point of [touch(10, 20), touch(-5, 50), touch(70, 80, 1)]) fingers.down(point);
    const read = (input) => [input.pressed('tap'), input.axis('x'), input.axis('y')];
    expect(read(tick())).toEqual([true, 10, 20]);
    expect(read(tick())).toEqual([true, 70, 80]);
    expect(tick().presses).toEqual([]);
  });

  test('a second finger is a second press, and the action holds until both lift', () => {
    const { fingers, tick } = setUp(pressGesture('flap'));
    fingers.down(touch(0, 0));
    tick();
    fingers.down(touch(0, 0, 1));
    expect(tick().pressed('flap')).toBe(true);
    fingers.up(touch(0, 0));
    expect(tick().held('flap')).toBe(true);
    fingers.up(touch(0, 0, 1));
    expect(tick().held('flap')).toBe(false);
  });

  test('a drag follows its first finger, within the field, on one axis', () => {
    const { fingers, hands } = setUp(dragGesture('x'));
    fingers.down(touch(40, 5));
    fingers.move(touch(400, 50));
    fingers.down(touch(10, 5, 1));
    expect(hands.drain()).toEqual([['x', 100]]);
  });
});
