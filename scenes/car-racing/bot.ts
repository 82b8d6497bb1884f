import { defineBot } from '../kit/contract/bot';
import { laneCenter, laneChangeTicks } from './road';
import type { CarScene } from './scene';

/** It plans in slices of time, of which a lane change takes this many. */
const CHANGE_SLICES = 3;
const MAX_SLICES = 40;
const WEIGHTS = { slice: 10, can: 8, change: -1, edge: -0.2, delay: -0.3 };

/** For each slice from now, a bit for each lane in which a car, or a can, is level with the player. */
function lookAhead(scene: CarScene, unseen: number): { cars: number[]; cans: number[] } {
  const { car, tuning } = scene;
  const slice = (Math.max(1, scene.speed) * laneChangeTicks(tuning)) / CHANGE_SLICES;
  const count = Math.min(MAX_SLICES, Math.ceil(car.bottom / slice));
  const cars = Array<number>(count).fill(0);
  const cans = [...cars];
  for (const { kind, body, toLane, bumped, tailgated } of scene.others) {
    if (bumped || body.bottom < unseen || body.y >= car.bottom) continue;
    const marks = kind === 'car' && !tuning.bumperCars ? cars : cans;
    const last = Math.min(count - 1, (car.bottom - body.y) / slice);
    for (
      let index = Math.max(0, Math.floor((car.y - body.bottom) / slice));
      index <= last;
      index++
    ) {
      marks[index] = (marks[index] ?? 0) | (1 << toLane);
    }
    // On a level that asks for near misses, the spot behind a car is as good as a can.
    const behind = Math.floor((car.y - body.bottom - tuning.nearMissDistance) / slice) + 1;
    if (scene.loneLevel?.goal?.nearMisses && kind === 'car' && !tailgated && behind >= 0)
      cans[behind] = (cans[behind] ?? 0) | (1 << toLane);
  }
  return { cars, cans };
}

/** -1, 0 or 1: the first move of the way that stays clear longest and passes most cans. */
function bestMove(scene: CarScene, unseen: number): number {
  const { cars, cans } = lookAhead(scene, unseen);
  const { lanes } = scene.tuning;
  const values = Array<number>((cars.length + CHANGE_SLICES) * lanes).fill(0);
  let move = 0;
  for (let slice = cars.length - 1; slice >= 0; slice--) {
    const [now = 0, soon = 0, later = 0] = [cars[slice], cars[slice + 1], cars[slice + 2]];
    for (let lane = 0; lane < lanes; lane++) {
      if ((now >> lane) & 1) continue;
      // An outer lane has only one way out.
      let best =
        (lane % (lanes - 1) === 0 ? WEIGHTS.edge : 0) +
        WEIGHTS.slice +
        (((cans[slice] ?? 0) >> lane) & 1) * WEIGHTS.can +
        (values[(slice + 1) * lanes + lane] ?? 0);
      for (let to = lane - 1; to <= lane + 1; to += 2) {
        if (to < 0 || to >= lanes || (soon >> lane) & 1 || ((soon | later) >> to) & 1) continue;
        // Waiting costs more than an outer lane does, so that no move is left to the last moment.
        const gain =
          Math.min(CHANGE_SLICES, cars.length - slice) * WEIGHTS.slice +
          WEIGHTS.change +
          slice * WEIGHTS.delay +
          (values[(slice + CHANGE_SLICES) * lanes + to] ?? 0);
        if (gain <= best) continue;
        best = gain;
        if (slice === 0 && lane === scene.lane) move = to - lane;
      }
      values[slice * lanes + lane] = best;
    }
  }
  return move;
}

export default defineBot<CarScene>(({ scene, hands, skill, random }) => {
  let ticksToLook = 0;
  return () => {
    const { car, tuning } = scene;
    if (--ticksToLook > 0 || Math.abs(car.center.x - laneCenter(tuning, scene.lane)) > 1) return;
    // Now and then it misses a turn to act.
    const wanders = random.chance(skill.error * 0.1);
    ticksToLook = wanders ? skill.reactionTicks * 2 + 20 : 2 + skill.reactionTicks / 4;
    const dark = tuning.sight > 0 ? Math.max(0, car.y - tuning.sight) : 0;
    const move = bestMove(scene, dark + skill.reactionTicks * scene.speed);
    if (move !== 0) hands.tap(move < 0 ? 'left' : 'right');
    if (tuning.tank === 0) return;
    // It hurries for as long as the road ahead leaves it time to think.
    const ticksAhead = (car.y - dark) / (scene.cruisingSpeed * tuning.throttlePace);
    hands.hold('throttle', ticksAhead > 34 + skill.reactionTicks * 2);
  };
});
