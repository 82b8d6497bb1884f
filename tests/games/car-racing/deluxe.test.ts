import { expect, test } from 'vitest';
import { loadGame, MINUTE, seeds } from '../../harness/games';
import { followReservedLane } from './insider';

const game = await loadGame('car-racing');
const start = (choices) => game.start({ mode: 'deluxe', ...choices });

/** A run in which nothing can be hit, with a pedal held down. */
function unhindered(pedal, choices) {
  const run = start(choices);
  run.scene.car.position.x = -1e6;
  if (pedal) run.hands.hold(pedal, true);
  return run;
}

test('goes 1.5 times as fast on the throttle, 0.55 on the brake, and scores by distance', () => {
  const [fast, cruising, slow] = ['throttle', undefined, 'brake'].map((pedal) => unhindered(pedal));
  for (const run of [fast, cruising, slow]) run.step(300);
  expect([fast, cruising, slow].map(({ scene }) => [scene.speed, scene.score])).toEqual([
    [7.5, 44],
    [5, 30],
    [2.75, 16],
  ]);
  fast.hands.hold('throttle', false);
  fast.step(20);
  expect(fast.scene.speed).toBe(5);
});

test('puts the same cars and cans at the same places for a fast driver and a slow one', () => {
  const [fast, slow] = ['throttle', 'brake'].map((pedal) => {
    const run = unhindered(pedal, { tuning: { tank: 90 } });
    const met = new Map();
    while (run.scene.distance < 8000) {
      run.step();
      for (const { kind, at, toLane, body } of run.scene.others) {
        met.set(`${kind} ${at}`, [toLane, Math.round(run.scene.distance - body.y - at)]);
      }
    }
    return [...met].slice(0, 40);
  });
  expect(fast).toHaveLength(40);
  expect(slow).toEqual(fast);
});

test('warns at a quarter of a 20 s tank, coasts for 2 s when it is empty, and stops', () => {
  const run = unhindered();
  run.step(899);
  expect(run.step()).toContainEqual({ type: 'low' });
  expect(run.until(({ fuel }) => fuel === 0)).toBe(300);
  expect(run.finish().reason).toBe('Ran out of fuel');
  expect(run.scene.tick / 60).toBeCloseTo(22, 1);
});

test('gains 6 s from a can, also while coasting', () => {
  const run = start({ bot: 'expert' });
  run.until(({ others, car }) =>
    [...others].some(({ kind, body }) => kind === 'fuel' && body.bottom > car.y - 30),
  );
  run.scene.fuelUsed = 1200;
  run.step();
  expect(run.scene.fuel).toBe(0);
  run.until(({ fuel }) => fuel > 0, 30);
  expect(run.scene.fuel).toBeCloseTo(6 / 20);
});

test.each([
  [35, 15],
  [120, 0],
])('pays for swerving %i px behind a car with %i points', (distance, bonus) => {
  const run = start({ tuning: { spawnChance: 0.01, laneChangeChance: 0 } });
  const { scene } = run;
  const ahead = () =>
    [...scene.others].find(
      ({ kind, lane, body }) =>
        kind === 'car' && lane === 1 && body.bottom >= scene.car.y - distance,
    );
  run.until(ahead, MINUTE);
  const car = ahead();
  run.tap('left');
  run.until(() => car.passed, 60);
  expect(scene.score - Math.floor(scene.tick / 10)).toBe(bonus);
});

test('has cars signal for 180 px, then move over one lane well ahead of the player', () => {
  const run = unhindered('throttle', { tuning: { laneChangeChance: 1 } });
  const moving = [];
  for (let tick = 0; tick < 1000; tick++) {
    run.step();
    for (const { lane, toLane, body } of run.scene.others) {
      if (Math.abs(body.velocity.x) > 1e-6) moving.push(body.y);
      if (body.y > 300) expect(body.center.x).toBeCloseTo(50 + 100 * toLane);
      if (lane !== toLane) expect(Math.abs(lane - toLane)).toBe(1);
    }
  }
  expect(moving.length).toBeGreaterThan(50);
  expect(Math.min(...moving)).toBeGreaterThan(180);
});

test.each([false, true])(
  'can be driven for two minutes without a crash or an empty tank (throttle: %s)',
  (throttle) => {
    for (const seed of seeds(5)) {
      const run = start({ seed });
      run.hands.hold('throttle', throttle);
      followReservedLane(run, 2 * MINUTE);
      expect(run.scene.result, seed).toBeUndefined();
      run.destroy();
    }
  },
);
