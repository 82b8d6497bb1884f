import { SKILLS } from '#kit/contract/bot.ts';
import { botPilot } from '#kit/run/pilots.ts';
import { setupFor, Simulation } from '#kit/run/simulation.ts';
import { median } from '#pages/studio/playtest/figure.ts';
import { MINUTE } from './games';

const MOST_SEEDS = 150;

/**
 * How a bot does on a game's real tuning.json, where the rest of the harness uses the tests' own values.
 * No tuning was chosen on these seeds. `choices` are those of `setupFor`.
 */
export async function botFigures({ entry, engine, playable }, choices, skill, effort, minutes) {
  const pilot = botPilot((await entry.loadBot()).default, SKILLS[skill]);
  const runs = [];
  // Short runs vary most and cost least, so they get more seeds.
  let ticks = 0;
  while (runs.length < effort.seeds || (ticks < effort.ticks && runs.length < MOST_SEEDS)) {
    const setup = setupFor(entry, playable, { ...choices, seed: `check-${runs.length}` });
    const simulation = new Simulation(engine.phaser, playable, setup, pilot);
    const { tick, score, result } = simulation.runTo(Math.round(minutes * MINUTE)).scene;
    simulation.destroy();
    runs.push({ tick, score, outcome: result?.outcome });
    ticks += tick;
  }
  const share = (wanted) => runs.filter(({ outcome }) => outcome === wanted).length / runs.length;
  return {
    seconds: median(runs.map(({ tick }) => tick / 60)),
    score: median(runs.map(({ score }) => score)),
    wins: share('win'),
    draws: share('draw'),
  };
}
