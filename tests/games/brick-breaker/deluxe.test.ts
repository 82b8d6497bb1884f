import { expect, test } from 'vitest';
import { teleport } from '#kit/run/bodies.ts';
import { loadGame, MINUTE, seeds } from '../../harness/games';
import { brickAround, throwBall } from './table';

const game = await loadGame('brick-breaker');
const start = (tuning = {}, choices = {}) => game.start({ mode: 'deluxe', tuning, ...choices });

/** Hits a brick from below, and returns the cues. */
function strike(run, { x, y, width, height }) {
  throwBall(run, x + width / 2, y + height + 9, 0);
  return run.step();
}

/** Keeps the ball out of the way for some ticks, and returns the cues. */
const idle = (run, ticks) =>
  Array.from({ length: ticks }, () => throwBall(run, 20, 350, 0) && run.step()).flat();

/** Breaks bricks until one drops the wanted capsule, and catches only that. */
function catchPower(run, wanted) {
  const { powerUps, paddle, bricks } = run.scene;
  while (powerUps.capsules[0]?.power !== wanted) {
    for (const { body } of powerUps.capsules.splice(0)) body.destroy();
    strike(run, bricks.at(-1));
  }
  teleport(powerUps.capsules[0].body, paddle.center.x, paddle.y - 5);
  expect(idle(run, 1)).toContainEqual({ type: 'power', power: wanted });
}

test.each(
  game.playable.levels.released.map(({ name, rows }, index) => [index + 1, name, rows.join('')]),
)('a bot clears level %i, %s', (level, _, map) => {
  const hits = map.match(/[#o23]/g).reduce((sum, mark) => sum + (Number(mark) || 1), 0);
  // Once with capsules, and once with nothing but the one ball.
  for (const capsuleShare of [18, 0]) {
    const run = start({ firstLevel: level, lastLevel: level, capsuleShare }, { bot: 'expert' });
    const { scene } = run;
    while (!scene.result && scene.tick < 6 * MINUTE) {
      run.step();
      if (scene.balls.some((ball) => brickAround(scene, ball)))
        expect.fail(`In a brick at ${scene.tick}`);
    }
    expect(scene.result).toMatchObject({
      outcome: 'win',
      score: hits * 10 + 250 * (1 + scene.lives),
    });
  }
});

test('a cleared wall brings the next, with a faster ball waiting on the paddle', () => {
  const run = start({}, { bot: 'expert' });
  run.until(({ level }) => level === 2);
  const { scene } = run;
  expect(scene).toMatchObject({
    score: 300 + 250,
    serving: true,
    powerUps: { capsules: [], bolts: [], ticksLeft: { wide: 0, laser: 0 } },
  });
  expect([scene.balls.length, scene.bricks.length]).toEqual([1, 32]);
  run.until(({ serving }) => !serving);
  expect(scene.balls[0].body.velocity.length()).toBeCloseTo(5.5 * 1.03);
});

test.each([2, 3])('a tough brick bounces the ball %i times before it is gone', (toughness) => {
  const run = start({ firstLevel: 10, capsuleShare: 0 });
  const brick = run.scene.bricks.findLast((each) => each.toughness === toughness);
  const seen = Array.from({ length: toughness }, () => [
    ...strike(run, brick),
    ...run.step(5),
  ]).flat();
  expect(seen.map(({ type }) => type)).toEqual([...Array(toughness - 1).fill('dent'), 'brick']);
  expect(run.scene.bricks).not.toContain(brick);
});

test('each drop costs one of three lives and any power, and leaves the wall as it is', () => {
  const run = start({ capsuleShare: 100 });
  catchPower(run, 'wide');
  const standing = run.scene.bricks.length;
  for (const lives of [2, 1]) {
    throwBall(run, 20, 495, 180);
    run.step(60);
    expect(run.scene).toMatchObject({
      lives,
      serving: true,
      result: undefined,
      paddle: { width: 90 },
    });
  }
  throwBall(run, 20, 495, 180);
  expect(run.finish(10)).toMatchObject({ outcome: 'loss', reason: 'Out of lives' });
  expect(run.scene.bricks).toHaveLength(standing);
});

test('multi-ball adds two balls up to a limit, and only the last one costs a life', () => {
  const run = start({ capsuleShare: 100, maxBalls: 4 });
  const { scene } = run;
  catchPower(run, 'multi');
  expect(scene.balls).toHaveLength(3);
  catchPower(run, 'multi');
  expect(scene.balls).toHaveLength(4);
  throwBall(run, 20, 510, 180);
  run.step();
  expect([scene.balls.length, scene.lives]).toEqual([3, 3]);
  for (const ball of scene.balls) teleport(ball.body, 20, 520);
  run.step();
  expect([scene.balls.length, scene.lives]).toEqual([1, 2]);
});

test('the wide paddle is half as wide again for 15 s, and stays in the field', () => {
  const run = start({ capsuleShare: 100 });
  run.hands.aim('x', 500);
  idle(run, 10);
  catchPower(run, 'wide');
  idle(run, 900);
  expect(run.scene.paddle.width).toBe(135);
  expect(Math.floor(run.scene.paddle.right)).toBe(500);
  idle(run, 1);
  expect(run.scene.paddle).toMatchObject({ width: 90, y: 455 });
});

test('the laser fires a pair of bolts twice a second for 7 s, and each takes one brick', () => {
  const run = start({ capsuleShare: 100, capsuleSpeed: 1 });
  catchPower(run, 'laser');
  const firstVolley = idle(run, 30);
  expect(firstVolley.map(({ type }) => type)).toEqual(['laser', 'brick', 'brick']);
  const rest = Array.from({ length: 500 }, () => {
    for (const { body } of run.scene.powerUps.capsules.splice(0)) body.destroy();
    return idle(run, 1);
  });
  expect(rest.flat().filter(({ type }) => type === 'laser')).toHaveLength(13);
});

test('one seed hides the same capsules in the same bricks, however they are played', () => {
  function capsulesFound(seed, bot) {
    const run = start({ lives: 9 }, { seed, bot });
    const found = new Set();
    while (run.scene.level < 3 && !run.scene.result) {
      run.step();
      if (run.scene.level !== 2) continue;
      for (const { body, power } of run.scene.powerUps.capsules) found.add(`${power} ${body.x}`);
    }
    return found;
  }
  for (const seed of seeds(3)) {
    // Level 2 hides six. The last brick's is swept away with the level.
    const both = new Set([...capsulesFound(seed, 'expert'), ...capsulesFound(seed, 'regular')]);
    expect(both.size).toBeGreaterThan(3);
    expect(both.size).toBeLessThanOrEqual(6);
  }
});
