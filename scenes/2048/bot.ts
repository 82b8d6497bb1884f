import { defineBot } from '../kit/contract/bot';
import { DIRECTIONS, type Direction } from '../kit/contract/controls';
import { slide, type Cells } from './rules';
import type { MergeScene } from './scene';

/** The least time between two moves, at any skill. */
const MIN_MOVE_TICKS = 10;

/** High for a roomy tray whose rows and columns each run one way, from large to small. */
function evaluate(cells: Cells, size: number): number {
  let rating = 0;
  for (let line = 0; line < 2 * size; line++) {
    const step = line < size ? 1 : size;
    let cell = line < size ? line * size : line - size;
    let rises = 0;
    let falls = 0;
    let last = 0;
    for (let index = 0; index < size; index++, cell += step) {
      const rank = cells[cell] ?? 0;
      const weight = rank * rank * rank;
      if (index > 0 && weight > last) rises += weight - last;
      else if (index > 0) falls += last - weight;
      if (rank === 0) rating += 20;
      else if (weight === last) rating += 25;
      rating -= weight / 4;
      last = weight;
    }
    rating -= Math.min(rises, falls);
  }
  return rating;
}

/** The best first move, looking `depth` moves ahead and ignoring the tiles that will appear. */
function best(
  cells: Cells,
  size: number,
  depth: number,
): { rating: number; direction?: Direction } {
  let found: ReturnType<typeof best> = { rating: -Infinity };
  for (const direction of DIRECTIONS) {
    const after = slide(cells, size, direction);
    if (!after.moved) continue;
    const later = depth > 1 ? best(after.cells, size, depth - 1).rating : 0;
    const rating = evaluate(after.cells, size) + later;
    if (rating >= found.rating) found = { rating, direction };
  }
  return found;
}

export default defineBot<MergeScene>(({ scene, hands, skill, random }) => {
  let wait = 0;
  return () => {
    if (--wait > 0) return;
    wait = MIN_MOVE_TICKS + skill.reactionTicks / 2;
    const careless = random.chance(3 * skill.error * skill.error);
    const direction = careless
      ? random.pick(DIRECTIONS)
      : best(scene.cells, scene.size, skill.error < 0.3 ? 2 : 1).direction;
    if (direction) hands.tap(direction);
  };
});
