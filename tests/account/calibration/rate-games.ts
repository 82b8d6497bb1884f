// Rates each game from bot runs, writes the ratings to rewards.json, and prints what bots then earn.
import { writeFileSync } from 'node:fs';
import { format } from 'oxfmt';
import { afterAll, expect, it } from 'vitest';
import { InputQueue } from '#kit/input/hands.ts';
import { queuePilot } from '#kit/run/pilots.ts';
import { setupFor, Simulation } from '#kit/run/simulation.ts';
import { payFor } from '#account/progress/rewards.ts';
import { sum } from '#account/progress/tables.ts';
import rewards from '#account/rewards.json';
import { loadGame, MINUTE, MODES_UNDER_TEST, seeds } from '../../harness/games';

const RUNS = 12;
const LONGEST_RUN = 3 * MINUTE;
/** The share of the novice bot's pace that earns full pay. Bots take no time to think. */
const SHARE = { realTime: 0.7, turnBased: 0.25 };

const table = {};

/** On the game's current tuning, where the harness would use the tests' own. */
function playAll({ entry, engine, playable, pilot, mode: modeOf }, mode, bot) {
  return seeds(RUNS).map((seed) => {
    // Without a bot, a few actions are tapped to get the game going, and then nothing is done.
    const hands = new InputQueue();
    for (const { id } of modeOf(mode).controls.actions.slice(0, 5)) hands.tap(id);
    const setup = setupFor(entry, playable, { seed, mode });
    const who = bot ? pilot(bot) : queuePilot(hands);
    const simulation = new Simulation(engine.phaser, playable, setup, who).runTo(LONGEST_RUN);
    const played = { score: simulation.scene.score, recording: simulation.scene.recording() };
    simulation.destroy();
    return played;
  });
}

const minutes = (runs) => sum(runs.map(({ recording }) => recording.ticks)) / MINUTE;
const coinsPerMinute = (runs) =>
  Math.round(sum(runs.map((run) => payFor(run.recording, run.score).coins)) / minutes(runs));

it.each(MODES_UNDER_TEST)('rates %s, %s', async (id, mode) => {
  const game = await loadGame(id);
  const [idle, novice, regular, expert] = [undefined, 'novice', 'regular', 'expert'].map((bot) =>
    playAll(game, mode, bot),
  );
  const freePoints = idle.map(({ score }) => score).sort((a, b) => a - b)[(RUNS * 3) / 4];
  const pace = sum(novice.map(({ score }) => Math.max(0, score - freePoints))) / minutes(novice);
  const share = game.mode(mode).turnBased ? SHARE.turnBased : SHARE.realTime;
  const pointsPerMinute = Number((pace * share).toPrecision(2));
  expect(pointsPerMinute, 'The novice bot scores no more than an idle player').toBeGreaterThan(0);

  rewards.games[id] = { ...rewards.games[id], [mode]: { pointsPerMinute, freePoints } };
  table[`${id} ${mode}`] = {
    pointsPerMinute,
    freePoints,
    ...Object.fromEntries(
      Object.entries({ idle, novice, regular, expert }).map(([who, runs]) => [
        who,
        coinsPerMinute(runs),
      ]),
    ),
  };
});

afterAll(async () => {
  const games = Object.entries(rewards.games).sort(([a], [b]) => a.localeCompare(b));
  const text = JSON.stringify({ ...rewards, games: Object.fromEntries(games) }, undefined, 2);
  const file = 'src/account/rewards.json';
  writeFileSync(file, (await format(file, text, { objectWrap: 'collapse' })).code);
  console.log('The last four columns are coins per minute.');
  console.table(table);
});
