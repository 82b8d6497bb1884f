import { expect, test } from 'vitest';
import { Garden } from '../../../scenes/snake/garden';
import { loadGame, seeds } from '../../harness/games';

const game = await loadGame('snake');
const LEVELS = game.playable.levels.released;
const start = (tuning = {}, more = {}) => game.start({ mode: 'deluxe', tuning, ...more });

/** Puts the fruit in the snake's way, and plays until it is eaten. */
function feed(run) {
  const { scene } = run;
  scene.food = scene.garden.neighbour(scene.snake.head, scene.snake.heading);
  const { eaten } = scene;
  run.until((scene) => scene.eaten > eaten, 10);
}

test.each([
  ['left', 11, { x: 19, y: 10 }],
  ['down', 10, { x: 10, y: 0 }],
])('an open edge to the %s leads to the far side', (direction, steps, head) => {
  const run = start();
  run.tap(direction);
  run.step((steps - 1) * 9);
  expect(run.scene.snake.head).toEqual(head);
  expect(run.scene.lives).toBe(3);
});

test.each([
  ['Hit the hedge', { x: 10, y: 0 }],
  ['Hit a stone', { x: 3, y: 5 }],
])('a closed garden can end with "%s"', (reason, head) => {
  const run = start({ lives: 1 });
  run.scene.garden = new Garden(20, LEVELS[1]);
  run.scene.snake.cells[0] = head;
  run.tap('up');
  expect(run.scene.result).toMatchObject({ outcome: 'loss', reason });
});

test('each fruit adds three cells and some speed, down to the fastest step', () => {
  const run = start({ fruitSpeedUp: 17, bonusEvery: 20 });
  run.tap('right');
  const paces = Array.from({ length: 6 }, () => {
    feed(run);
    return run.scene.ticksToStep;
  });
  expect(paces).toEqual([8, 7, 6, 5, 5, 5]);
  run.scene.food = { x: 0, y: 0 };
  run.step(100);
  expect(run.scene.snake.cells).toHaveLength(19);
});

test.each([
  [0, 3],
  [9, 2],
])("with %i cells still to grow, entering the tail's cell leaves %i lives", (toGrow, lives) => {
  const run = start();
  run.scene.snake.cells.push({ x: 9, y: 10 }, { x: 9, y: 9 }, { x: 10, y: 9 });
  run.scene.toGrow = toGrow;
  run.tap('up');
  expect(run.scene.lives).toBe(lives);
});

test('a cleared level pays, and the next waits for a fresh direction and pays double', () => {
  const run = start({ fruitPerLevel: 2 });
  run.tap('right');
  feed(run);
  feed(run);
  expect(run.scene.score).toBe(70);
  run.tap('up');
  run.step(600);
  expect(run.scene.garden.level).toBe(LEVELS[1]);
  expect(run.scene.snake.cells).toEqual([{ x: 10, y: 10 }]);
  run.tap('left');
  feed(run);
  expect(run.scene.score).toBe(90);
});

test('a crash costs a life, but neither the fruit eaten nor the length', () => {
  const run = start();
  run.tap('right');
  feed(run);
  feed(run);
  run.step(36);
  run.tap('up', 'left');
  run.step(18);
  run.tap('down');
  run.until((scene) => scene.lives === 2, 20);
  run.until(({ snake }) => !snake.heading, 80);
  run.scene.food = { x: 0, y: 0 };
  run.tap('left');
  run.step(90);
  expect(run.scene).toMatchObject({ level: 1, eaten: 2 });
  expect(run.scene.snake.cells).toHaveLength(7);
});

function withBonus() {
  const run = start({ growth: 1, fruitSpeedUp: 0 });
  run.tap('right');
  for (let fruit = 0; fruit < 3; fruit++) {
    expect(run.scene.bonus).toBeUndefined();
    feed(run);
  }
  run.scene.food = { x: 0, y: 1 };
  Object.assign(run.scene.bonus, { cell: { x: 0, y: 0 } });
  return run;
}

test('a bonus fruit comes with every third fruit, and fades after 5 s', () => {
  expect(withBonus().until((scene) => !scene.bonus)).toBe(300);
});

test.each([
  [1, 150],
  [17, 80],
  [33, 10],
])('a bonus fruit reached after %i steps is worth %i, and adds no length', (steps, points) => {
  const run = withBonus();
  const { scene } = run;
  run.step((steps - 1) * 9);
  scene.bonus.cell = scene.garden.neighbour(scene.snake.head, 'right');
  expect(run.step(9)).toMatchObject([{ type: 'bonus', points }]);
  expect(scene.snake.cells).toHaveLength(4);
});

test('a bot clears every level, and finds all fruit on free lawn and each bonus in reach', () => {
  for (const seed of seeds(5)) {
    const run = start({}, { seed, bot: 'expert' });
    const { scene } = run;
    while (!scene.result) {
      const types = run.step().map(({ type }) => type);
      const { garden, snake, food, bonus } = scene;
      if (food && (types.includes('eat') || types.includes('ready')))
        expect(garden.freeCells(snake.cells)).toContainEqual(food);
      if (!types.includes('ripe')) continue;
      expect(bonus.cell).not.toEqual(food);
      const steps = garden.stepsFrom(snake.cells).get(garden.indexOf(bonus.cell));
      expect(steps * scene.stepTicks).toBeLessThan(bonus.ticks);
    }
    expect(scene.result).toMatchObject({ outcome: 'win', feats: { levels: LEVELS.length } });
  }
});

test('a bot does not circle for ever outside a pocket that it could not leave', () => {
  const garden = ['S....#..', '........', '.....###', '.....###'];
  const rows = Array.from({ length: 20 }, (_, y) => (garden[y] ?? '').padEnd(20, '#'));
  const run = start({ lives: 1 }, { levels: [{ name: 'Pocket', rows }], bot: 'expert' });
  run.until((scene) => scene.snake.cells.length > 6);
  run.scene.food = { x: 7, y: 0 };
  const { eaten } = run.scene;
  run.finish(3600);
  expect(run.scene.eaten).toBeGreaterThan(eaten);
});
