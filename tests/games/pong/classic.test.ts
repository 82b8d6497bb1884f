import { expect, test } from 'vitest';
import { Random } from '#kit/run/random.ts';
import { loadGame, MINUTE, seeds } from '../../harness/games';
import { next, returnAll, throwBall } from './court';

const game = await loadGame('pong');

test('has upright 80×10 paddles and a 10 px ball, in the middle of a 600×400 court', () => {
  const run = game.start();
  const { left, right, ball } = run.scene;
  expect([left.paddle, right.paddle]).toMatchObject(Array(2).fill({ width: 10, height: 80 }));
  expect(ball.body).toMatchObject({ width: 10, height: 10, center: { x: 300, y: 200 } });
  run.hands.hold('down', true);
  run.step(50);
  expect(left.paddle.bottom).toBe(400);
  run.hands.hold('down', false);
  run.hands.aim('y', 0);
  run.step(15);
  expect(left.paddle.y).toBe(0);
});

test('serves to the player at speed 6 after a second, or at once when asked', () => {
  const run = game.start();
  expect(run.until(({ ball }) => ball.speed > 0)).toBe(60);
  expect(run.scene.ball.body.velocity.length()).toBeCloseTo(6);
  expect(run.scene.ball.body.velocity.x).toBeLessThan(0);
  expect(game.start().tap('serve')).toEqual([{ type: 'serve' }]);
});

test('adds 5% at each hit, up to speed 10', () => {
  const run = game.start();
  throwBall(run, 300, 200);
  for (let hits = 1; hits <= 13; hits++) {
    next(run, 'hit');
    run.step();
    expect(run.scene.ball.body.velocity.length()).toBeCloseTo(Math.min(10, 6 * 1.05 ** hits));
  }
});

test.each([
  [0, 0],
  [20, 30],
  [-40, -60],
  [44, 60],
])('a hit %i px from the middle leaves at %i°', (offset, degrees) => {
  const run = game.start();
  throwBall(run, 100, 200 + offset);
  next(run, 'hit');
  run.step(10);
  const { x, y } = run.scene.ball.body.velocity;
  expect((Math.atan2(y, x) * 180) / Math.PI).toBeCloseTo(degrees);
});

test('bounces once off a corner, even with the paddle driving into it', () => {
  for (let y = 150; y < 166; y++) {
    const run = game.start();
    throwBall(run, 72, y, { angle: 40 });
    run.hands.hold('up', true);
    expect(run.step(20).filter(({ type }) => type === 'hit')).toHaveLength(1);
    expect(run.scene.ball.body.x).toBeGreaterThan(run.scene.left.paddle.right);
  }
});

test('lets the fastest, smallest ball through neither the thinnest paddle nor a bank', () => {
  const tuning = { maxSpeed: 24, ballSize: 6, paddleThickness: 6 };
  for (let x = 100; x < 124; x++) {
    const run = game.start({ tuning });
    throwBall(run, x, 200, { speed: 24 });
    expect(run.step(5)).toMatchObject([{ type: 'hit', side: 'left' }]);
    throwBall(run, 300, x, { speed: 24, angle: -60 });
    expect(next(run, 'bank')).toBeDefined();
    expect(run.scene.ball.body.y).toBeGreaterThanOrEqual(0);
  }
});

test('does not return a ball that is already behind the paddle', () => {
  const run = game.start();
  throwBall(run, 38, 200);
  expect(run.step(10)).toMatchObject([{ type: 'point', side: 'right' }]);
});

test('moves the computer 4 px a tick', () => {
  const run = game.start();
  throwBall(run, 200, 20, { direction: 1 });
  run.step(10);
  expect(run.scene.right.paddle.center.y).toBe(160);
});

test.each([
  [1, -1, { outcome: 'win', score: 5 }],
  [-1, 1, { outcome: 'loss', score: 4 }],
])(
  "ends when either side has 5, with the player's points as the score",
  (winner, loser, result) => {
    const run = game.start();
    for (const direction of [...Array(4).fill([winner, loser]).flat(), winner]) {
      expect(run.scene.result).toBeUndefined();
      throwBall(run, 300 + direction * 290, 20, { direction });
      next(run, 'point');
      expect(run.scene.ball.direction).toBe(direction);
    }
    expect(run.scene.result).toMatchObject(result);
  },
);

test('at speed 5 the computer never misses', () => {
  for (const seed of seeds(6)) {
    const random = new Random(seed);
    const run = game.start({ seed, tuning: { serveSpeed: 5, maxSpeed: 5 } });
    returnAll(run, () => random.between(-42, 42), 2 * MINUTE);
    expect(run.scene.rally).toBeGreaterThan(30);
    expect(run.scene.score).toBe(0);
  }
});

test('an accurate player wins in about two minutes', () => {
  const minutes = seeds(20).map((seed) => {
    const random = new Random(seed);
    const run = game.start({ seed });
    returnAll(run, () => random.between(-25, 25), 4 * MINUTE);
    expect(run.scene.result).toMatchObject({ outcome: 'win', score: 5 });
    return run.scene.tick / MINUTE;
  });
  const mean = minutes.reduce((sum, length) => sum + length) / minutes.length;
  expect(Math.abs(mean - 2)).toBeLessThan(0.5);
});
