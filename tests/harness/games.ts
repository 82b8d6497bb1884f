import { afterEach } from 'vitest';
import { SKILLS } from '#kit/contract/bot.ts';
import { modeOf, modesOf } from '#kit/contract/modes.ts';
import { getEngine } from '#kit/host/engine.ts';
import { InputQueue } from '#kit/input/hands.ts';
import { botPilot, queuePilot } from '#kit/run/pilots.ts';
import { setupFor, Simulation } from '#kit/run/simulation.ts';
import { checkTuning } from '#kit/tuning/check.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import { findGame, GAMES } from '#lib/games.ts';
import { ownTuningFile } from './own-values';

export const MINUTE = 3600;

/** `GAME=snake,pong` narrows the suites that cover every game. */
export const GAMES_UNDER_TEST = GAMES.filter(
  ({ id }) => !process.env.GAME || process.env.GAME.split(',').includes(id),
);
export const MODES_UNDER_TEST = GAMES_UNDER_TEST.flatMap((game) =>
  modesOf(game).map((mode) => [game.id, mode]),
);

export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed-${index}`);

const open = new Set();
afterEach(() => {
  for (const run of open) run.destroy();
});

/** A real scene with no view. `hands` plays it, unless a bot or a recording does. */
function wrap(simulation, hands) {
  const run = {
    simulation,
    scene: simulation.scene,
    hands,
    /** Plays some ticks, and returns the cues that they gave. */
    step(ticks = 1) {
      const cues = [];
      for (let tick = 0; tick < ticks; tick++) {
        simulation.step();
        cues.push(...simulation.scene.cues);
      }
      return cues;
    },
    /** Taps actions and plays one tick. */
    tap(...actions) {
      for (const action of actions) hands.tap(action);
      return run.step();
    },
    /** Plays until `done(scene)`, and returns the ticks that it took. */
    until(done, limit = 10 * MINUTE) {
      for (let ticks = 0; ticks <= limit; ticks++) {
        if (done(simulation.scene)) return ticks;
        simulation.step();
      }
      throw new Error(`Still not done after ${limit} ticks.`);
    },
    /** Plays to the end of the run, and returns its result. */
    finish(limit) {
      run.until((scene) => scene.result, limit);
      return simulation.scene.result;
    },
    destroy() {
      open.delete(run);
      simulation.destroy();
    },
  };
  open.add(run);
  return run;
}

export async function loadGame(id) {
  const entry = findGame(id);
  const engine = await getEngine();
  const { default: playable } = await entry.load();
  const { default: createBot } = await entry.loadBot();
  const file = ownTuningFile(id);
  const values = (mode = 'classic') => readTuningFile(id, playable.schema, file, mode);

  /** `tuning` is laid over the tests' own values, and must be valid. */
  function setup({ seed = 'test', mode = 'classic', options = {}, tuning = {}, ...more } = {}) {
    const checked = checkTuning(playable.schema, mode, tuning, values(mode));
    if (!checked.ok) throw new Error(checked.problems.map(({ message }) => message).join('\n'));
    return setupFor(entry, playable, {
      seed,
      mode,
      options,
      tuning: checked.values,
      ...more,
    });
  }

  const pilot = (skill) => botPilot(createBot, SKILLS[skill]);

  return {
    entry,
    engine,
    playable,
    values,
    setup,
    pilot,
    mode: (mode) => modeOf(entry, mode),
    /** Takes `{ seed, mode, options, tuning, levels, level, bot }`; `bot` is 'novice', 'regular' or 'expert'. */
    start(choices = {}) {
      const hands = new InputQueue();
      const who = choices.bot ? pilot(choices.bot) : queuePilot(hands);
      return wrap(new Simulation(engine.phaser, playable, setup(choices), who), hands);
    },
    replay: (recording, tick) => wrap(Simulation.replay(engine.phaser, playable, recording, tick)),
  };
}
