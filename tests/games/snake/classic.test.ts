import { expect, test } from 'vitest';
import { loadGame, MINUTE, seeds } from '../../harness/games';

const game = await loadGame('snake');

/** Steers one step in each direction in turn. */
function walk(run, ...directions) {
  for (const direction of directions) {
    run.tap(direction);
    run.step(8);
  }
}

test('waits at (10, 10) for the first direction, with food at (15, 15)', () => {
  const run = game.start();
  run.step(300);
  expect(run.scene.snake.cells).toEqual([{ x: 10, y: 10 }]);
  expect(run.scene.food).toEqual({ x: 15, y: 15 });
  expect(run.scene.recording()).toMatchObject({ ticks: 0, log: { input: [] } });
});

test('steps every 9 ticks', () => {
  const run = game.start();
  run.tap('right');
  expect(run.until(({ snake }) => snake.head.x === 12)).toBe(9);
  expect(run.until(({ snake }) => snake.head.x === 13)).toBe(9);
});

test('scores 10 and grows by one for each food', () => {
  const run = game.start();
  walk(run, ...Array(5).fill('right'), ...Array(5).fill('down'));
  expect(run.scene.score).toBe(10);
  expect(run.scene.snake.cells).toHaveLength(2);
});

test('ends at the edge of a 20×20 grid, and reports it a second later', () => {
  const run = game.start();
  run.tap('right');
  expect(run.finish()).toMatchObject({ outcome: 'loss', reason: 'Hit the hedge' });
  expect(run.scene.snake.head).toEqual({ x: 19, y: 10 });
  expect(run.until(({ phase }) => phase === 'finished')).toBe(60);
});

test('ignores a reversal', () => {
  const run = game.start();
  walk(run, 'right', 'left');
  expect(run.scene.snake.head).toEqual({ x: 12, y: 10 });
});

test('takes Up then Left within one step as two turns, and drops a third', () => {
  const run = game.start();
  run.scene.snake.cells.push({ x: 9, y: 10 }, { x: 8, y: 10 });
  run.tap('right');
  run.tap('up', 'left', 'down');
  run.step(26);
  expect(run.scene.result).toBeUndefined();
  expect(run.scene.snake.head).toEqual({ x: 9, y: 9 });
});

test.each([
  [4, undefined],
  [5, 'Bit its own tail'],
])('a snake of %i that circles a 2×2 block ends with %s', (length, reason) => {
  const run = game.start();
  for (let part = 1; part < length; part++) run.scene.snake.cells.push({ x: 10 - part, y: 10 });
  walk(run, 'up', 'left', 'down', 'right');
  expect(run.scene.result?.reason).toBe(reason);
});

test('never puts food on the snake', () => {
  for (const seed of seeds(10)) {
    const run = game.start({ seed, bot: 'expert' });
    for (let tick = 0; tick < MINUTE; tick += 9) {
      if (run.step(9).some(({ type }) => type === 'eat')) {
        expect(run.scene.snake.cells).not.toContainEqual(run.scene.food);
      }
    }
    expect(run.scene.score).toBeGreaterThan(50);
  }
});

test('counts a full board as a win', () => {
  const tuning = { gridSize: 4, startColumn: 0, startRow: 0, firstFoodColumn: 1, firstFoodRow: 0 };
  const tour = 'right right right down left left down right right down left left left up up up';
  for (const seed of seeds(20)) {
    const run = game.start({ seed, tuning });
    for (let lap = 0; lap < 16; lap++) walk(run, ...tour.split(' '));
    expect(run.scene.result).toMatchObject({ outcome: 'win', score: 150 });
  }
});
