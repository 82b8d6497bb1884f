import { defineBot } from '../kit/contract/bot';
import { DIRECTIONS, type Direction } from '../kit/contract/controls';
import { OPPOSITE } from '../kit/run/maths';
import type { SnakeScene } from './scene';

const FAR = 99;

/** For each cell, the first step on which the body has left it. */
function freeSteps({ garden, snake, toGrow }: SnakeScene): Uint16Array {
  const freeOn = new Uint16Array(garden.links.length);
  for (const [place, cell] of snake.cells.entries()) {
    freeOn[garden.indexOf(cell)] = snake.cells.length - place + toGrow;
  }
  return freeOn;
}

/** Higher for a first cell with room for the whole snake beyond it, then for one near the goal. */
function scoreCell(scene: SnakeScene, first: number, goal: number, freeOn: Uint16Array): number {
  const { garden, snake, toGrow } = scene;
  if ((freeOn[first] ?? 0) > 1) return -Infinity;
  const enough = snake.cells.length + toGrow + 1;
  const steps = new Uint16Array(freeOn.length);
  steps[first] = 1;
  const queue = [first];
  for (const index of queue) {
    if (steps[goal] && queue.length >= enough) break;
    const step = (steps[index] ?? 0) + 1;
    for (const next of garden.links[index] ?? []) {
      if (steps[next] || (freeOn[next] ?? 0) > step) continue;
      steps[next] = step;
      queue.push(next);
    }
  }
  return Math.min(queue.length, enough) * 100 - Math.min(steps[goal] || FAR, FAR);
}

function bestDirection(scene: SnakeScene): Direction {
  const { snake, garden, bonus, food = snake.head } = scene;
  const goal = garden.indexOf(bonus?.cell ?? food);
  const freeOn = freeSteps(scene);
  const rated = DIRECTIONS.filter((direction) => OPPOSITE[direction] !== snake.heading).map(
    (direction) => {
      const cell = garden.neighbour(snake.head, direction);
      if (garden.obstacleAt(cell)) return { direction, score: -Infinity };
      const straight = direction === snake.heading ? 0.5 : 0;
      return { direction, score: scoreCell(scene, garden.indexOf(cell), goal, freeOn) + straight };
    },
  );
  return rated.reduce((best, next) => (next.score > best.score ? next : best)).direction;
}

export default defineBot<SnakeScene>(({ scene, hands, skill, random }) => {
  let studied = 0;
  return () => {
    if (scene.ticksToStep > 1 || scene.restTicks > 0) return;
    // Like a person, it takes a look at a new garden before it sets off.
    if (!scene.snake.heading && scene.tick > 0 && studied++ < 30 + skill.reactionTicks) return;
    studied = 0;
    const direction = bestDirection(scene);
    if (direction === scene.snake.heading) return;
    // The slower the bot is beside the snake, the more often it turns a step late.
    const lateness = (skill.error * skill.reactionTicks) / scene.stepTicks / 4;
    if (!random.chance(Math.min(0.9, lateness))) hands.tap(direction);
  };
});
