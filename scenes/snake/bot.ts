import { defineBot } from '../kit/contract/bot';
import { DIRECTIONS, type Direction } from '../kit/contract/controls';
import { OPPOSITE, type Point } from '../kit/run/maths';
import { neighbour } from './rules';
import type { SnakeScene } from './scene';

/** How many free cells can be reached from one, counting no further than `enough`. */
function room(scene: SnakeScene, from: Point, enough: number): number {
  const size = scene.tuning.gridSize;
  const seen = new Set(scene.snake.cells.slice(0, -1).map(({ x, y }) => y * size + x));
  const open = [from];
  let count = 0;
  for (let cell = open.pop(); cell && count < enough; cell = open.pop()) {
    const { x, y } = cell;
    if (x < 0 || y < 0 || x >= size || y >= size || seen.has(y * size + x)) continue;
    seen.add(y * size + x);
    count++;
    for (const direction of DIRECTIONS) open.push(neighbour(cell, direction));
  }
  return count;
}

/** Toward the food, among the moves that leave the snake room for its own length. */
function bestDirection(scene: SnakeScene): Direction {
  const { snake, food = snake.head } = scene;
  const rated = DIRECTIONS.filter((direction) => OPPOSITE[direction] !== snake.heading).map(
    (direction) => {
      const cell = neighbour(snake.head, direction);
      const distance = Math.abs(cell.x - food.x) + Math.abs(cell.y - food.y);
      const straight = direction === snake.heading ? 0.5 : 0;
      return {
        direction,
        worth: room(scene, cell, snake.cells.length + 1) * 100 - distance + straight,
      };
    },
  );
  return rated.reduce((best, next) => (next.worth > best.worth ? next : best)).direction;
}

export default defineBot<SnakeScene>(({ scene, hands, skill, random }) => () => {
  if (scene.ticksToStep > 1) return;
  const direction = bestDirection(scene);
  if (direction === scene.snake.heading) return;
  // The slower the bot is beside the snake, the more often it turns a step late.
  if (random.chance(Math.min(0.9, (skill.error * skill.reactionTicks) / scene.stepTicks / 4)))
    return;
  hands.tap(direction);
});
