import type { BotFactory, Skill } from '../contract/bot';
import type { InputChange, RunLog } from '../contract/run';
import { InputQueue } from '../input/hands';
import { restingValue } from '../input/tick-input';
import type { GameScene } from './game-scene';
import { Random } from './random';

/** Takes charge of a scene, at any tick, and returns the function that plays its next tick. */
export type Pilot = (scene: GameScene) => () => void;

/** Plays whatever is put into the queue, after letting go of what the last pilot held. */
export function queuePilot(queue: InputQueue): Pilot {
  return (scene) => {
    const leftovers = [...scene.inputState.active.keys()].map((name): InputChange => [
      name,
      restingValue(name),
    ]);
    return () => {
      const changes = queue.drain();
      scene.step(leftovers.length > 0 ? [...leftovers.splice(0), ...changes] : changes);
    };
  };
}

export function botPilot(createBot: BotFactory, skill: Skill): Pilot {
  return (scene) => {
    const hands = new InputQueue();
    const think = createBot({ scene, hands, skill, random: new Random(`bot:${scene.setup.seed}`) });
    const step = queuePilot(hands)(scene);
    return () => {
      if (!scene.result) think();
      step();
    };
  };
}

/** Calls `take` with each entry of a log as the run reaches its tick. */
function reader<Entry extends readonly [number, ...unknown[]]>(
  entries: readonly Entry[],
  fromTick: number,
): (tick: number, take: (entry: Entry) => void) => void {
  let index = entries.findLastIndex(([tick]) => tick < fromTick) + 1;
  return (tick, take) => {
    for (let entry = entries[index]; entry && entry[0] <= tick; entry = entries[++index])
      take(entry);
  };
}

export function logPilot(log: RunLog): Pilot {
  return (scene) => {
    const readInput = reader(log.input, scene.tick);
    const readTuning = reader(log.tuning, scene.tick);
    return () => {
      const changes: InputChange[] = [];
      readTuning(scene.tick, ([, key, value]) => scene.retune({ [key]: value }));
      readInput(scene.tick, ([, name, value]) => changes.push([name, value]));
      scene.step(changes, true);
    };
  };
}
