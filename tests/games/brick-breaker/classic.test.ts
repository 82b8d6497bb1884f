import { expect, test } from 'vitest';
import { loadGame, MINUTE, seeds } from '../../harness/games';
import { bounces, brickAround, throwBall, tilt } from './table';

const game = await loadGame('brick-breaker');

test('has 5 rows of 8 bricks, each 55×20 and 5 apart, centred in a 500×500 field', () => {
  const { bricks, field } = game.start().scene;
  expect(field).toMatchObject({ width: 500, height: 500 });
  expect(bricks).toMatchObject(Array(40).fill({ width: 55, height: 20 }));
  expect([...new Set(bricks.map(({ x }) => x - 12.5))]).toEqual([
    0, 60, 120, 180, 240, 300, 360, 420,
  ]);
  expect([...new Set(bricks.map(({ y }) => y - bricks[0].y))]).toEqual([0, 25, 50, 75, 100]);
});

test('carries a ball of radius 8 on a 100×15 paddle that stays in the field', () => {
  const run = game.start();
  const { paddle, balls } = run.scene;
  run.hands.hold('right', true);
  run.step(60);
  expect(paddle).toMatchObject({ x: 400, width: 100, height: 15 });
  expect(balls).toMatchObject([{ body: { x: 442, y: paddle.y - 16, width: 16, height: 16 } }]);
  run.hands.hold('right', false);
  run.hands.aim('x', 0);
  run.step(15);
  expect(paddle.x).toBe(0);
});

test('waits for input, then launches upward at speed 5', () => {
  const run = game.start();
  run.step(200);
  expect(run.scene.tick).toBe(0);
  const { body } = run.scene.balls[0];
  const { x, y } = body;
  run.tap('launch');
  run.step(9);
  expect(Math.hypot(body.x - x, body.y - y)).toBeCloseTo(50);
  expect(body.y).toBeLessThan(y);
});

test.each([
  [0, 10],
  [25, 35],
  [-25, -35],
  [50, 60],
  [-57, -60],
])('a hit %i px from the middle leaves at %i°', (offset, degrees) => {
  const run = game.start();
  const ball = throwBall(run, 250 + offset, 430, 180);
  expect(run.step(6)).toEqual([{ type: 'paddle' }]);
  expect(tilt(ball)).toBeCloseTo(degrees);
  expect(ball.heading.y).toBeLessThan(0);
});

test('scores 10 for a brick, and bounces off it', () => {
  const run = game.start();
  const ball = throwBall(run, 40, 200, 0);
  expect(run.step(6)).toMatchObject([{ type: 'brick', brick: { x: 12.5, row: 4 } }]);
  expect([run.scene.score, run.scene.bricks.length, ball.heading.y]).toEqual([10, 39, 1]);
});

test('is lost when the ball falls', () => {
  const run = game.start();
  const ball = throwBall(run, 40, 400, 180);
  expect(run.finish(60)).toMatchObject({ outcome: 'loss', reason: 'Dropped the ball', score: 0 });
  expect(ball.body.y).toBeGreaterThanOrEqual(500);
});

test.each([
  ['the specified speed', {}],
  ['top speed', { ballSpeed: 16, paddleWidth: 250, paddleKeySpeed: 20 }],
])(
  'at %s: one bounce per step, no flat path, never inside a brick, and 400 for the wall',
  (_, tuning) => {
    for (const seed of seeds(15)) {
      const run = game.start({ seed, tuning, bot: 'expert' });
      const { scene } = run;
      const [ball] = scene.balls;
      while (!scene.result && scene.tick < 5 * MINUTE) {
        const count = bounces(run.step()).length;
        const slant = Math.abs(tilt(ball));
        const speed = ball.body.velocity.length();
        const steady =
          slant > 9.999 && slant < 60.001 && Math.abs(speed - scene.tuning.ballSpeed) < 1e-9;
        if (count > 1 || !steady || brickAround(scene, ball))
          expect.fail(JSON.stringify({ seed, tick: scene.tick, count, slant, speed }));
      }
      expect(scene.result).toMatchObject({ outcome: 'win', score: 400 });
    }
  },
);

test('the seam of two bricks gives one bounce, off the one that the ball covers more', () => {
  for (let x = 245; x <= 255; x += 0.5) {
    const run = game.start();
    const ball = throwBall(run, x, 200, 0);
    expect(run.step(20)).toMatchObject([{ type: 'brick', brick: { x: x > 250 ? 252.5 : 192.5 } }]);
    expect(ball.heading.y).toBe(1);
  }
});

test("the paddle's corner gives one bounce, even with the paddle driving into the ball", () => {
  for (const degrees of [120, 150, 170, -170]) {
    for (let y = 440; y <= 462; y += 2) {
      for (const drive of [false, true]) {
        const run = game.start();
        const ball = throwBall(run, 195, y + (y < 446 ? 4 : 0), degrees);
        if (drive) run.hands.aim('x', 150);
        expect(run.step(15), `${degrees}° at ${y}`).toEqual([{ type: 'paddle' }]);
        expect(ball.body.bottom).toBeLessThan(run.scene.paddle.y - 20);
        run.destroy();
      }
    }
  }
});

test('a ball squeezed between a side wall and a corner brick does not slip into the brick', () => {
  for (let x = 8; x < 12; x += 0.25) {
    for (let y = 188; y < 191; y += 0.125) {
      const run = game.start();
      const ball = throwBall(run, x, y, -60);
      for (let tick = 0; tick < 4; tick++) {
        expect(bounces(run.step()).length).toBeLessThanOrEqual(1);
        expect(brickAround(run.scene, ball), `from (${x}, ${y})`).toBeUndefined();
      }
      expect(run.scene.score).toBe(10);
      run.destroy();
    }
  }
});

test('the fastest, smallest ball passes through neither the thinnest brick nor the thinnest paddle', () => {
  const tuning = { ballSpeed: 16, ballRadius: 4, brickHeight: 10, paddleHeight: 8, rows: 1 };
  for (let start = 0; start < 16; start++) {
    const run = game.start({ tuning });
    throwBall(run, 220, 100 + start, 1);
    expect(run.step(30).map(({ type }) => type)).toEqual(['brick', 'paddle']);
  }
});
