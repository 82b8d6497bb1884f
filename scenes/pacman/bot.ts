import { defineBot } from '../kit/contract/bot';
import { OPPOSITE } from '../kit/run/maths';
import type { Ghost } from './ghost';
import { speedPercent } from './ghosts';
import { CELLS, indexOf, neighbour, type Maze } from './maze';
import type { PacmanScene } from './scene';
import { SUBCELLS } from './walker';

// All distances and times here are in steps of the mouse.
/** A way is safe if the mouse can run this far along it. */
const ESCAPE = 10;
const MARGIN = 1.1;
/** The detour that a fruit or a frightened ghost is worth. */
const PRIZE = 8;
const FAR = CELLS.length;

const depths = new Uint16Array(CELLS.length);

/** Visits cells nearest first, never `barred`, and goes on from those for which `visit` is true. */
function explore(
  { links }: Maze,
  start: number,
  barred: number,
  visit: (index: number, steps: number) => boolean,
): void {
  depths.fill(0);
  depths[barred] = depths[start] = 1;
  const queue = [start];
  for (const index of queue) {
    const depth = depths[index] ?? 1;
    if (!visit(index, depth - 1)) continue;
    for (const next of links[index] ?? []) {
      if (depths[next]) continue;
      depths[next] = depth + 1;
      queue.push(next);
    }
  }
}

/** Lowers each cell's entry to the earliest time at which this ghost could do harm there. */
function markThreat(scene: PacmanScene, ghost: Ghost, danger: Float32Array): void {
  const { maze, tuning, ghosts, speed } = scene;
  const { ahead, heading, progress, state } = ghost;
  const pace = Math.max(tuning.ghostSpeed, speedPercent(ghost, maze, tuning)) / 100;
  const harmlessFor = ghost.frightened ? (ghosts.frightTicks * speed) / SUBCELLS - MARGIN : 0;
  const isOut = state === 'roaming';
  const toExit = maze.denPaths.steps(ahead, maze.denExit) + (state === 'eaten' ? 4 : 0);
  const lead = isOut ? progress && 1 - progress / SUBCELLS : toExit;
  const start = indexOf(isOut ? ahead : maze.denExit);
  const behind = isOut && !ghost.mustReverse ? indexOf(neighbour(ahead, OPPOSITE[heading])) : start;
  danger[indexOf(ghost.from)] = Math.min(danger[indexOf(ghost.from)] ?? 0, harmlessFor);
  explore(maze, start, behind, (index, steps) => {
    const time = Math.max(harmlessFor, (lead + steps) / pace);
    danger[index] = Math.min(danger[index] ?? time, time);
    return time < ESCAPE + MARGIN;
  });
}

/** Higher for a way that no ghost can close, and then for one that leads to food soon. */
function scoreWay(
  scene: PacmanScene,
  first: number,
  danger: Float32Array,
  prizes: readonly number[],
): number {
  let escape = scene.hasGhosts ? 0 : ESCAPE;
  let cost = FAR;
  explore(scene.maze, first, indexOf(scene.mouse.ahead), (index, steps) => {
    if ((danger[index] ?? 0) < steps + 1 + MARGIN) return false;
    const hasDot = scene.dots.has(index);
    const saves = hasDot && scene.isLantern(index) && scene.lanternTicks > 0;
    escape = Math.max(escape, saves ? ESCAPE : steps + 1);
    if (prizes.includes(index)) cost = Math.min(cost, steps - PRIZE);
    else if (hasDot) cost = Math.min(cost, steps + (saves ? 2 : 0));
    return escape < ESCAPE || steps - (prizes.length > 0 ? PRIZE : 0) < cost;
  });
  return Math.min(escape, ESCAPE) * 2 * FAR - cost;
}

export default defineBot<PacmanScene>(({ scene, hands, skill, random }) => {
  const danger = new Float32Array(CELLS.length);
  let waited = 0;
  return () => {
    const { mouse, ghosts, maze, freeze } = scene;
    if (freeze) return;
    // It chooses once for each cell, on the last tick before its centre, and may miss the moment.
    if (mouse.moving && mouse.progress + scene.speed < SUBCELLS) return;
    if (mouse.moving && random.chance(skill.error * 0.35)) return;
    if (!mouse.moving && scene.tick > 0 && waited++ < skill.reactionTicks) return;
    waited = 0;

    danger.fill(Infinity);
    const prizes = maze.fruit && scene.fruitTicks > 0 ? [indexOf(maze.fruit)] : [];
    for (const ghost of ghosts.all) {
      if (ghost.state === 'waiting' || random.chance(skill.error * 0.4)) continue;
      markThreat(scene, ghost, danger);
      if (ghost.frightened) prizes.push(indexOf(ghost.cell));
    }
    const noise = random.chance(skill.error * 1.5) ? 40 * skill.error : 0.5;
    const best = maze
      .exitsOf(mouse.ahead)
      .map((way) => {
        const score = scoreWay(scene, indexOf(neighbour(mouse.ahead, way)), danger, prizes);
        const turnCost = way === OPPOSITE[mouse.heading] ? 0.5 + noise / 2 : 0;
        return { way, score: score + random.next() * noise - turnCost };
      })
      .reduce((one, other) => (other.score > one.score ? other : one));
    if (best.way !== mouse.heading || !mouse.moving || mouse.wanted) hands.tap(best.way);
  };
});
