import { defineBot } from '../kit/contract/bot';
import { DIRECTIONS, type Direction } from '../kit/contract/controls';
import { slide, type Cells } from './rules';
import type { MergeScene } from './scene';

/** What even the quickest hand needs between two moves. */
const HAND_TICKS = 10;

/** High for a roomy tray whose rows and columns each run one way, from large to small. */
function tidiness(cells: Cells, size: number): number {
  let worth = 0;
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
      if (rank === 0) worth += 20;
      else if (weight === last) worth += 25;
      worth -= weight / 4;
      last = weight;
    }
    worth -= Math.min(rises, falls);
  }
  return worth;
}

/** The best first move, looking `depth` moves ahead and ignoring the tiles that will appear. */
function best(cells: Cells, size: number, depth: number): { worth: number; direction?: Direction } {
  let found: ReturnType<typeof best> = { worth: -Infinity };
  for (const direction of DIRECTIONS) {
    const after = slide(cells, size, direction);
    if (!after.moved) continue;
    const later = depth > 1 ? best(after.cells, size, depth - 1).worth : 0;
    const worth = tidiness(after.cells, size) + later;
    if (worth >= found.worth) found = { worth, direction };
  }
  return found;
}

export default defineBot<MergeScene>(({ scene, hands, skill, random }) => {
  let wait = 0;
  return () => {
    if (--wait > 0) return;
    wait = HAND_TICKS + skill.reactionTicks / 2;
    const careless = random.chance(3 * skill.error * skill.error);
    const direction = careless
      ? random.pick(DIRECTIONS)
      : best(scene.cells, scene.size, skill.error < 0.3 ? 2 : 1).direction;
    if (direction) hands.tap(direction);
  };
});
