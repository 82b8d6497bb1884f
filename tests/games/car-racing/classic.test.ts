import { expect, test } from 'vitest';
import { steerGesture } from '../../../scenes/car-racing/gesture';
import { Traffic } from '../../../scenes/car-racing/traffic';
import { Random } from '#kit/run/random.ts';
import { loadGame, MINUTE, seeds } from '../../harness/games';
import { followReservedLane } from './insider';

const game = await loadGame('car-racing');

function spawn(seed, tuning, frames) {
  const traffic = new Traffic(new Random(seed), 1);
  return Array.from({ length: frames }, () => traffic.spawn(tuning)).flat();
}

test('starts at once, with a 40×60 car in one of 4 lanes of a 400×600 field', () => {
  const run = game.start();
  run.step();
  expect(run.scene).toMatchObject({
    tick: 1,
    field: { width: 400, height: 600 },
    car: { width: 40, height: 60 },
  });
  const stops = ['left', 'left', 'right', 'right', 'right', 'right'].map((side) => {
    run.tap(side);
    run.step(7);
    return run.scene.car.center.x;
  });
  expect(stops).toEqual([50, 50, 150, 250, 350, 350]);
});

test('takes two presses within a tick as two lanes, a held key as one, and has no pedals', () => {
  const run = game.start();
  run.tap('right', 'right');
  expect(run.scene.lane).toBe(3);
  run.hands.hold('left', true);
  run.hands.hold('throttle', true);
  run.step(60);
  expect(run.scene).toMatchObject({ lane: 2, speed: 5 });
});

test('drives at 5, 0.5 faster every 500 ticks up to 14, and scores a point for each whole 10', () => {
  const run = game.start();
  run.scene.car.position.x = -1e6;
  run.step(500);
  expect(run.scene).toMatchObject({ distance: 2500, score: 50 });
  run.step(9);
  expect(run.scene).toMatchObject({ distance: 2500 + 9 * 5.5, score: 50 });
  run.step(10_000 - 509);
  expect(run.scene).toMatchObject({ speed: 14, score: 1000 });
  const { body } = [...run.scene.others].at(-1);
  const { y } = body;
  run.step();
  expect(body.y - y).toBe(14);
});

test('rolls 0.05 for a car on each tick, and never overlaps two', () => {
  const tuning = game.values();
  const cars = spawn('rolls', tuning, 100_000);
  // A roll is lost when every lane but the reserved ones is taken.
  expect(cars.length / 100_000).toBeGreaterThan(0.047);
  expect(cars.length / 100_000).toBeLessThan(0.052);
  for (const lane of [0, 1, 2, 3]) {
    const row = cars.filter((car) => car.lane === lane);
    expect(Math.min(...row.slice(1).map(({ at }, index) => at - row[index].at))).toBeGreaterThan(
      60,
    );
  }
});

test.each([5, 14])(
  'at speed %i shifts the reserved lane by one: both clear for ceil(120 / speed) + 18, then 30',
  (speed) => {
    const tuning = { ...game.values(), speed, speedRise: 0, spawnChance: 0.3 };
    const traffic = new Traffic(new Random('shifts'), 1);
    const cycle = 30 + Math.ceil(120 / speed) + 18;
    for (let frame = 0; frame < 20 * cycle; frame++) {
      const [car] = traffic.spawn(tuning);
      const { reserved, leaving } = traffic;
      expect(Math.abs(reserved - (leaving ?? reserved))).toBe(frame % cycle < 30 ? 0 : 1);
      if (car) expect([reserved, leaving]).not.toContain(car.lane);
    }
  },
);

/** Knows nothing of the reserved lane: it follows every lane that a car could be in, along the road. */
function isPassable(cars, { lanes, carHeight, fieldWidth, steerSpeed }, speed) {
  const stride = speed * Math.ceil(fieldWidth / lanes / steerSpeed);
  const parts = 4;
  const blocked = [];
  for (const { at, lane, toLane } of cars) {
    for (
      let part = Math.floor(((at - carHeight) * parts) / stride);
      part <= ((at + carHeight) * parts) / stride;
      part++
    ) {
      blocked[part] |= (1 << lane) | (1 << toLane);
    }
  }
  const reached = [1 << 1];
  for (let part = 0; part < blocked.length; part++) {
    reached[part + 1] |= reached[part] & ~blocked[part];
    const clear = ~blocked.slice(part, part + parts).reduce((all, mask) => all | mask, 0);
    const from = reached[part] & clear;
    reached[part + parts] |= ((from << 1) | (from >> 1)) & clear & ((1 << lanes) - 1);
  }
  return reached[blocked.length] > 0;
}

test.each([
  ['classic', { speed: 5 }],
  ['classic', { speed: 12 }],
  ['classic', { speed: 8, spawnChance: 0.3, carHeight: 100, steerSpeed: 5, lanes: 3 }],
  ['deluxe', { speed: 9, spawnChance: 0.3, laneChangeChance: 1 }],
])('always leaves a way through in %s with %j', (mode, changes) => {
  const { tuning } = game.setup({ mode, tuning: { ...changes, speedRise: 0 } });
  const fastest = tuning.speed * tuning.throttlePace;
  const roads = seeds(60).map((seed) =>
    spawn(seed, tuning, MINUTE).filter(({ kind }) => kind === 'car'),
  );
  expect(roads.filter((cars) => !isPassable(cars, tuning, fastest))).toEqual([]);
  const wall = [0, 1, 2, 3].map((lane) => ({ at: 900, lane, toLane: lane }));
  expect(isPassable([...roads[0], ...wall], tuning, fastest)).toBe(false);
});

test('can be driven up to top speed, changing lane 8 ticks late', () => {
  for (const seed of seeds(8)) {
    const run = game.start({ seed });
    followReservedLane(run, 3 * MINUTE, 8);
    expect(run.scene.result, seed).toBeUndefined();
    run.destroy();
  }
});

test('ends in the back of a car when left alone, or in its side after a swerve', () => {
  expect(game.start().finish()).toMatchObject({ outcome: 'loss', reason: 'Ran into a car' });
  const run = game.start();
  const alongside = () =>
    [...run.scene.others].find(
      ({ lane, body }) => Math.abs(lane - 1) === 1 && Math.abs(body.y - run.scene.car.y) < 10,
    );
  run.until(alongside, MINUTE);
  run.tap(alongside().lane === 0 ? 'left' : 'right');
  expect(run.finish().reason).toBe('Swerved into a car');
});

test.each([
  ['a tap on the left', [80], ['left']],
  ['a shaky tap on the right', [300, 310, 295], ['right']],
  ['a swipe left on the right side', [350, 320, 260], ['left']],
  ['a long swipe', [50, 80, 150, 220], ['right', 'right']],
  ['a swipe that turns back', [100, 130, 190, 160], ['right', 'left']],
])('reads %s', (_, path, taps) => {
  const made = [];
  const gesture = steerGesture({ tap: (action) => made.push(action) }, game.start().scene);
  const touches = path.map((x) => ({ id: 1, x, y: 0, screen: { x, y: 0 }, time: 0 }));
  gesture.down(touches[0]);
  for (const touch of touches) gesture.move(touch);
  gesture.up(touches.at(-1));
  expect(made).toEqual(taps);
});

test('steers on a mouse button going down, and only then', () => {
  const run = game.start();
  const gesture = steerGesture(run.hands, run.scene);
  const click = { id: 1, x: 300, y: 0, screen: { x: 300, y: 0 }, time: 0, isMouse: true };
  for (const event of ['down', 'up']) {
    gesture[event](click);
    run.step();
    expect(run.scene.lane).toBe(2);
  }
});
