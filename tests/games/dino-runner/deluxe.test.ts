import { expect, test } from 'vitest';
import { loadGame, MINUTE, seeds } from '../../harness/games';

const game = await loadGame('dino-runner');
const start = (choices) => game.start({ mode: 'deluxe', ...choices });

/** Holds jump for some ticks, and gives the height and the length of the flight. */
function leap(heldTicks, duckAt = Infinity) {
  const run = start();
  const { scene, hands } = run;
  let height = 0;
  do {
    hands.hold('jump', scene.tick < heldTicks);
    hands.hold('duck', scene.tick >= duckAt);
    run.step();
    height = Math.max(height, 170 - scene.dino.bottom);
  } while (scene.airborne);
  return { height: Math.round(height), ticks: scene.tick };
}

test('jumps higher the longer the press', () => {
  expect([1, 4, 60].map((ticks) => leap(ticks).height)).toEqual([60, 98, 133]);
});

test('drops faster when ducking in the air', () => {
  expect([leap(60).ticks, leap(60, 18).ticks]).toEqual([37, 27]);
});

test.each([
  ['skimmer', ['jump']],
  ['swooper', ['jump', 'duck']],
  ['glider', ['run', 'duck']],
  ['flock', ['duck']],
])('gets past a %s only by %j', (kind, answers) => {
  const meet = (seed) => {
    const run = start({ seed, tuning: { flyerChance: 1, flyersAfter: 0 } });
    run.step();
    return run;
  };
  const seed = seeds(30).find((tried) => meet(tried).scene.obstacles[0].kind === kind);
  const survived = ['run', 'jump', 'duck'].filter((action) => {
    const run = meet(seed);
    const [flyer] = run.scene.obstacles;
    // The glider is passed over by a perfect jump, so this one is made a little late.
    run.until(({ dino, speed }) => flyer.body.x - dino.right < speed * 5);
    if (action !== 'run') run.hands.hold(action, true);
    run.until(({ result }) => result || flyer.passed);
    return flyer.passed;
  });
  expect(survived).toEqual(answers);
});

test('turns to night after 25 s and back after 50, and stops speeding up at 15', () => {
  const run = start({ bot: 'expert' });
  const turns = [];
  while (run.scene.tick < 8000 && !run.scene.result) {
    for (const { type } of run.step())
      if (type === 'dusk' || type === 'dawn') turns.push([type, run.scene.tick / 60]);
  }
  expect(turns.slice(0, 3)).toEqual([
    ['dusk', 25],
    ['dawn', 50],
    ['dusk', 75],
  ]);
  expect(run.scene.speed).toBe(15);
});

test('can be run at the closest spacing, with flyers from the fifth obstacle on', () => {
  for (const seed of seeds(15)) {
    const run = start({ seed, bot: 'expert', tuning: { extraSpacing: 0, flyerChance: 0.5 } });
    const met = new Set();
    for (let tick = 0; tick < MINUTE; tick += 20) {
      run.step(20);
      for (const obstacle of run.scene.obstacles) met.add(obstacle);
    }
    expect(run.scene.result, seed).toBeUndefined();
    expect([...met].findIndex(({ body }) => body.bottom < 170)).toBeGreaterThanOrEqual(4);
    run.destroy();
  }
});
