import { describe, expect, test } from 'vitest';
import { Random } from '#kit/run/random.ts';
import { loadGame, seeds } from '../../harness/games';
import { next, throwBall } from './court';

const game = await loadGame('pong');
const start = (opponent, choices = {}) =>
  game.start({ mode: 'deluxe', options: { opponent }, ...choices });

/** How many of 150 fast shots the computer misses. */
function misses(opponent, { spin = 0, tuning = {} } = {}) {
  const random = new Random('shots');
  return seeds(150).filter((seed) => {
    const run = start(opponent, { seed, tuning });
    const flight = {
      direction: 1,
      speed: 11,
      angle: random.between(-45, 45),
      spin: spin * random.pick([-1, 1]),
    };
    throwBall(run, 60, random.between(40, 360), flight);
    run.until(({ rally, left }) => rally > 0 || left.points > 0);
    const missed = run.scene.left.points > 0;
    run.destroy();
    return missed;
  }).length;
}

test('the computer heads for where a banked shot will land, not for the ball', () => {
  const run = start('hard', { tuning: { hardError: 0 } });
  throwBall(run, 60, 100, { direction: 1, angle: -40 });
  run.step(20);
  expect(run.scene.ball.body.y).toBeLessThan(50);
  expect(run.scene.right.paddle.center.y).toBeGreaterThan(250);
  expect(next(run, 'hit').side).toBe('right');
  expect(Math.abs(run.scene.ball.angle)).toBeLessThan(8);
});

test('each level misses fewer than the one before, and Hard can be beaten', () => {
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((level) => misses(level));
  expect(easy).toBeGreaterThan(medium * 1.3);
  expect(medium).toBeGreaterThan(hard * 1.3);
  expect(hard).toBeGreaterThan(0);
});

test('a curled shot gets past more often than a straight one', () => {
  expect(misses('hard', { spin: 0.6 })).toBeGreaterThan(misses('hard') * 1.3);
});

test.each([
  ['down', 1],
  ['up', -1],
  [undefined, 0],
])('a paddle moving %s bends the ball that way', (action, way) => {
  const run = start('easy');
  throwBall(run, 108, 200 + way * 56);
  if (action) run.hands.hold(action, true);
  expect(next(run, 'hit').curled).toBe(way !== 0);
  const { angle } = run.scene.ball;
  run.step(30);
  expect(Math.round((run.scene.ball.angle - angle) / 15) + 0).toBe(way);
});

test('scores returns, points and the winning margin, first to 7', () => {
  const run = start('easy');
  throwBall(run, 100, 200);
  next(run, 'hit');
  expect(run.scene.score).toBe(5);
  for (const direction of [-1, -1, 1, 1, 1, 1, 1, 1, 1]) {
    throwBall(run, 300 + direction * 290, 20, { direction });
    next(run, 'point');
  }
  expect(run.scene.result).toMatchObject({ outcome: 'win', score: 5 + 700 + 500 });
});

describe('two players', () => {
  const heights = ({ scene }) => [scene.left.paddle.center.y, scene.right.paddle.center.y];

  test('have their own keys, and no computer', () => {
    const run = start('friend');
    throwBall(run, 300, 20, { direction: 1 });
    run.hands.hold('up1', true);
    run.step(5);
    expect(heights(run)).toEqual([165, 200]);
    run.hands.hold('down2', true);
    run.step(5);
    expect(heights(run)).toEqual([130, 235]);
  });

  test('have a thumb each, by the half on which it came down', () => {
    const run = start('friend');
    const gesture = game.playable.gesture(run.hands, run.scene);
    gesture.down({ id: 1, x: 550, y: 300 });
    gesture.down({ id: 2, x: 40, y: 100 });
    gesture.move({ id: 1, x: 100, y: 320 });
    gesture.down({ id: 3, x: 20, y: 390 });
    run.step(10);
    expect(heights(run)).toEqual([100, 320]);
    gesture.up({ id: 2, x: 40, y: 100 });
    gesture.move({ id: 3, x: 20, y: 250 });
    run.step(10);
    expect(heights(run)).toEqual([250, 320]);
  });

  test.each([
    [1, 'Player 1 wins!'],
    [-1, 'Player 2 wins!'],
  ])('are told who won', (direction, headline) => {
    const run = start('friend', { tuning: { winningPoints: 1 } });
    throwBall(run, 300, 20, { direction });
    expect(run.finish()).toMatchObject({ headline, score: 1 });
  });
});
