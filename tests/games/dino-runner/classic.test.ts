import { expect, test } from 'vitest';
import { loadGame, MINUTE, seeds } from '../../harness/games';

const game = await loadGame('dino-runner');

test('starts at once, 40×40, on ground 170, in a view 600 wide that reaches up to -70', () => {
  const run = game.start();
  run.step();
  expect(run.scene.tick).toBe(1);
  expect(run.scene.dino).toMatchObject({ width: 40, height: 40, bottom: 170 });
  expect(run.scene.field).toMatchObject({ x: 0, y: -70, width: 600 });
});

test('jumps at -15 against gravity 0.6: 180 px up, for 49 ticks, as its figures say', () => {
  const run = game.start();
  const { dino } = run.scene;
  run.tap('jump');
  expect(dino.bottom).toBeCloseTo(170 - 14.4);
  run.step(23);
  expect(dino.bottom).toBeCloseTo(170 - 180);
  run.until(({ airborne }) => !airborne);
  expect([run.scene.tick, dino.bottom]).toEqual([49, 170]);
  const figure = (name) => run.scene.figures().find(({ label }) => label === name).value;
  expect(figure('Jump height')).toBeCloseTo(180);
  expect(figure('Air time')).toBe(49 / 60);
  expect(figure('Reaction time at this speed')).toBe(100 / 60);
});

test.each([
  [20, 0],
  [42, 0],
  [43, 1],
])('a second press %i ticks into a jump gives %i more on landing', (ticks, jumps) => {
  const run = game.start();
  run.tap('jump');
  run.step(ticks - 1);
  const cues = [...run.tap('jump'), ...run.step(40)];
  expect(cues.filter(({ type }) => type === 'jump')).toHaveLength(jumps);
});

test('cannot duck', () => {
  const run = game.start();
  run.tap('duck');
  expect(run.scene.ducking).toBe(false);
});

test('runs at 5, one faster every 500 ticks, and scores a point for each whole 10', () => {
  const run = game.start({ bot: 'expert' });
  run.step(9);
  expect(run.scene.score).toBe(0);
  run.step(491);
  expect(run.scene).toMatchObject({ distance: 2500, score: 50 });
  run.step(509);
  expect(run.scene).toMatchObject({ distance: 2500 + 3000 + 9 * 7, score: 100 });
  const { body } = run.scene.obstacles.at(-1);
  const { x } = body;
  run.step();
  expect(x - body.x).toBeCloseTo(7);
});

test('ends on the first obstacle when left alone, also one too fast to overlap it on any tick', () => {
  for (const seed of seeds(10)) {
    for (const speed of [5, 150]) {
      const run = game.start({ seed });
      run.scene.retune({ speed });
      expect(run.finish().feats).toEqual({});
      expect(run.scene.struck).toBeDefined();
    }
  }
});

test.each([
  ['as specified', {}, 65],
  ['with a floating jump', { gravity: 0.3 }, 115],
  ['with a low jump and a steep rise', { jump: -12, speedRise: 3 }, 55],
])('keeps the dino in view and every obstacle clearable, %s', (_, tuning, spacing) => {
  for (const seed of seeds(12)) {
    const run = game.start({ seed, bot: 'expert', tuning: { ...tuning, extraSpacing: 0 } });
    const { scene } = run;
    let [highest, closest] = [Infinity, Infinity];
    for (let tick = 0; tick < MINUTE; tick++) {
      run.step();
      highest = Math.min(highest, scene.dino.y);
      const [first, second] = scene.obstacles;
      if (second) closest = Math.min(closest, (second.body.x - first.body.right) / scene.speed);
    }
    expect(scene.result, seed).toBeUndefined();
    expect(highest).toBeGreaterThan(scene.field.y);
    expect(closest).toBeCloseTo(spacing);
    run.destroy();
  }
});

test.each(['classic', 'deluxe'])('lays one %s course for a seed, whoever runs it', (mode) => {
  const other = game.start({ mode, bot: 'regular' });
  other.finish();
  const courseAt = (seed) => {
    const run = game.start({ mode, seed, bot: 'expert' });
    run.step(other.scene.tick);
    return run.scene.snapshot().obstacles;
  };
  expect(courseAt('test')).toEqual(other.scene.snapshot().obstacles);
  expect(courseAt('other')).not.toEqual(other.scene.snapshot().obstacles);
});

test('refuses a jump that clears nothing, and one that leaves the view', () => {
  expect(() => game.setup({ tuning: { jump: -7 } })).toThrow(/does not clear every obstacle/);
  expect(() => game.setup({ tuning: { gravity: 0.2 } })).toThrow(/rises 555 px/);
});
