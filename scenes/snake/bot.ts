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

interface Outlook {
  /** The cells that can be reached, counted only up to what the whole snake needs. */
  readonly room: number;
  /** The steps to the goal, if it can be reached. */
  readonly distance?: number;
}

/** Higher is better. */
type Rating = (outlook: Outlook) => number;

const roomFirst: Rating = ({ room, distance = FAR }) => room * 100 - Math.min(distance, FAR);

function outlookFrom(scene: SnakeScene, first: number, goal: number, freeOn: Uint16Array): Outlook {
  const { garden, snake, toGrow } = scene;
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
  return { room: Math.min(queue.length, enough), distance: steps[goal] || undefined };
}

function bestDirection(scene: SnakeScene, rate: Rating): Direction {
  const { snake, garden, bonus, food = snake.head } = scene;
  const goal = garden.indexOf(bonus?.cell ?? food);
  const freeOn = freeSteps(scene);
  const rated = DIRECTIONS.filter((direction) => OPPOSITE[direction] !== snake.heading).map(
    (direction) => {
      const cell = garden.neighbour(snake.head, direction);
      const index = garden.indexOf(cell);
      if (garden.obstacleAt(cell) || (freeOn[index] ?? 0) > 1)
        return { direction, score: -Infinity };
      const straight = direction === snake.heading ? 0.5 : 0;
      return { direction, score: rate(outlookFrom(scene, index, goal, freeOn)) + straight };
    },
  );
  return rated.reduce((best, next) => (next.score > best.score ? next : best)).direction;
}

export default defineBot<SnakeScene>(({ scene, hands, skill, random }) => {
  let studied = 0;
  let food = scene.food;
  let hungrySteps = 0;
  // Caution can keep it circling for ever, outside a tight pocket or inside one. Chance breaks a loop.
  const goalFirst: Rating = ({ distance }) =>
    distance ? -distance : -scene.garden.links.length * (1 + random.next());
  return () => {
    if (scene.ticksToStep > 1 || scene.restTicks > 0) return;
    // Like a person, it takes a look at a new garden before it sets off.
    if (!scene.snake.heading && scene.tick > 0 && studied++ < 30 + skill.reactionTicks) return;
    studied = 0;
    hungrySteps = food === scene.food ? hungrySteps + 1 : 0;
    food = scene.food;
    const isImpatient = hungrySteps > scene.garden.lawn.length;
    const direction = bestDirection(scene, isImpatient ? goalFirst : roomFirst);
    if (direction === scene.snake.heading) return;
    // The slower the bot is beside the snake, the more often it turns a step late.
    const lateness = (skill.error * skill.reactionTicks) / scene.stepTicks / 4;
    if (!random.chance(Math.min(0.9, lateness))) hands.tap(direction);
  };
});
