import { expect, test } from 'vitest';
import { loadGame } from '../harness/games';

const start = async (id, tuning) => (await loadGame(id)).start({ mode: 'deluxe', tuning });

test('an upside-down bird dives at a flap, and then floats up', async () => {
  const run = await start('flappy-bird', { upsideDown: true });
  const { y } = run.scene.bird;
  run.tap('flap');
  run.step(5);
  expect(run.scene.bird.y).toBeGreaterThan(y);
  run.step(40);
  expect(run.scene.bird.y).toBeLessThan(y);
});

test('under a roof a tap is safe, and a held jump ends the run', async () => {
  const run = await start('dino-runner', {
    roof: 150,
    hopSpeed: 6,
    flyerChance: 0,
    obstacleHeight: 22,
  });
  run.tap('jump');
  run.until(({ airborne }) => !airborne, 120);
  expect(run.scene.struck).toBeUndefined();
  run.hands.hold('jump', true);
  expect(run.finish(300).reason).toBe('Hit the roof');
});

test('a dino with hiccups hops unless it ducks', async () => {
  const run = await start('dino-runner', { hiccups: true });
  run.until(({ airborne }) => airborne, 10);
  run.hands.hold('duck', true);
  run.until(({ airborne }) => !airborne, 60);
  expect(run.step(40).map(({ type }) => type)).not.toContain('jump');
});

test('bumper cars are knocked aside, and only the tank ends the run', async () => {
  const run = await start('car-racing', {
    bumperCars: true,
    spawnChance: 0.3,
    tank: 8,
    canFuel: 2,
  });
  const { feats, reason } = run.finish();
  expect(feats.bumps).toBeGreaterThan(0);
  expect(reason).toMatch(/fuel/i);
});
