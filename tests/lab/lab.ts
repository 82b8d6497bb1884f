// A bare page on which scripts and browser tests run games without the portal.
import '@fontsource/lilita-one/latin-400.css';
import { SKILLS } from '#kit/contract/bot.ts';
import { GameBus } from '#kit/host/bus.ts';
import { getEngine } from '#kit/host/engine.ts';
import { mountGame } from '#kit/host/mount.ts';
import { loadSkin } from '#kit/look/load-skin.ts';
import { botPilot, logPilot } from '#kit/run/pilots.ts';
import { setupFor, Simulation } from '#kit/run/simulation.ts';
import { findGame, GAMES } from '#lib/games.ts';
import { fitted, playLink } from '../harness/play-link';
import { drawSprites } from './draw-sprites';
import { countColors, faceOf, mixedLook, plainLook } from './looks';
import { timePlaytest } from './time-playtest';
import { findGoal, freshFigure, tickedFor } from './try-goal';

async function load(id) {
  const game = findGame(id);
  if (!game) throw new Error(`There is no game "${id}".`);
  const [engine, playable, bot] = await Promise.all([getEngine(), game.load(), game.loadBot()]);
  return { entry: game, engine, playable: playable.default, createBot: bot.default };
}

function outcomeOf(simulation) {
  const { scene } = simulation;
  const outcome = {
    recording: scene.recording(),
    result: scene.result,
    stateHash: simulation.stateHash(),
  };
  simulation.destroy();
  return outcome;
}

let shown;

window.lab = {
  timePlaytest,
  drawSprites,
  tickedFor,
  findGoal,
  freshFigure,
  countColors,
  plainLook,

  /** The shortest of some bot runs that ends and has input, with the first key of each action. */
  async shortRun(id, mode, seeds) {
    let best;
    for (const seed of seeds) {
      for (const skill of ['novice', 'expert']) {
        const run = await window.lab.record(id, {
          mode,
          seed,
          skill,
          ticks: best?.recording.ticks,
        });
        if (run.result && run.recording.log.input.length > 0) best = run;
      }
    }
    return { ...best, keys: window.lab.keys(id, mode) };
  },

  keys(id, mode) {
    const { actions } = findGame(id).modes[mode].controls;
    return Object.fromEntries(actions.map(({ id, keys }) => [id, keys[0]]));
  },

  released: () => GAMES.filter(({ status }) => status === 'released').map(({ id }) => id),

  /** A bot's run on the game's current tuning. */
  async record(id, { skill = 'regular', ticks = 36_000, tuning = {}, ...choices }) {
    const { entry: game, engine, playable, createBot } = await load(id);
    const plain = setupFor(game, playable, choices);
    const setup = { ...plain, tuning: { ...plain.tuning, ...tuning } };
    const pilot = botPilot(createBot, SKILLS[skill]);
    return outcomeOf(new Simulation(engine.phaser, playable, setup, pilot).runTo(ticks));
  },

  playLink: async (recording) => playLink(await load(recording.setup.gameId), recording),

  /** Shows the middle of a recording in its surround, with the whole cast replaced. */
  async showRecast(link) {
    const { setup } = fitted(await load(link.setup.gameId), link);
    const look = await mixedLook(setup);
    await window.lab.show(link, link.ticks >> 1, { look });
    const { surround, ...face } = await faceOf(setup, look);
    const picture = Object.assign(new Image(), { src: surround });
    await picture.decode();
    document.getElementById('area').style.background = `url("${surround}") 0 0 / 100% 100%`;
    return face;
  },

  /** Shows a recording, paused at a tick. The run-up is played in view, so that effects show. */
  async show(link, tick, { rival, look, settings = {}, runUp = 30 } = {}) {
    const loaded = await load(link.setup.gameId);
    const { entry: game, engine, playable } = loaded;
    const recording = fitted(loaded, link);
    const skin = look && (await loadSkin(playable, look));
    const area = document.getElementById('area');
    const bus = new GameBus();
    shown?.destroy();
    shown = mountGame(engine, { game, playable, bus, area, surface: area });
    const start = Math.min(recording.ticks, Math.max(0, tick - runUp));
    await new Promise((resolve, reject) => {
      bus.on('status', resolve);
      bus.on('failed', reject);
      bus.emit('configure', settings);
      const past = { ...recording, ticks: start };
      bus.emit('restart', {
        setup: recording.setup,
        pilot: logPilot(recording.log),
        past,
        rival,
        skin,
      });
    });
    for (let step = start; step < tick; step++) {
      bus.emit('stepTick');
      engine.phaser.scene.scenes.find((scene) => scene.sys.isVisible()).tweens.step(true);
    }
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  },
};
