// Rates each game from bot runs, writes the ratings to rewards.json, and prints what bots then earn.
import { writeFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { readTuningFile } from '../../../scenes/kit/tuning/file';
import { payFor } from '../../../src/account/progress/rewards';
import { sum } from '../../../src/account/progress/tables';
import rewards from '../../../src/account/rewards.json';
import { loadGame, MINUTE, MODES_UNDER_TEST, seeds } from '../../harness/games';

const RUNS = 12;
const LONGEST_RUN = 3 * MINUTE;
/** The share of the novice bot's pace that earns full pay. Bots take no time to think. */
const SHARE = { realTime: 0.7, turnBased: 0.25 };

const table = {};

function playAll(game, mode, bot) {
  const tuning = readTuningFile(
    game.entry.id,
    game.playable.schema,
    game.playable.tuningFile,
    mode,
  );
  return seeds(RUNS).map((seed) => {
    const run = game.start({ seed, mode, bot, tuning });
    // Without a bot, each action is tapped once to get the game going, and then nothing is done.
    if (!bot)
      run.tap(
        ...game
          .mode(mode)
          .controls.actions.slice(0, 4)
          .map(({ id }) => id),
      );
    run.simulation.runTo(LONGEST_RUN);
    const played = { score: run.scene.score, recording: run.scene.recording() };
    run.destroy();
    return played;
  });
}

const minutes = (runs) => sum(runs.map(({ recording }) => recording.ticks)) / MINUTE;
const coinsPerMinute = (runs) =>
  Math.round(
    sum(runs.map((run) => payFor(run.recording, run.score, rewards).coins)) / minutes(runs),
  );

it.each(MODES_UNDER_TEST)('rates %s, %s', async (id, mode) => {
  const game = await loadGame(id);
  const [idle, novice, regular, expert] = [undefined, 'novice', 'regular', 'expert'].map((bot) =>
    playAll(game, mode, bot),
  );
  const freePoints = idle.map(({ score }) => score).sort((a, b) => a - b)[RUNS / 2];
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

afterAll(() => {
  const games = Object.entries(rewards.games).sort(([a], [b]) => a.localeCompare(b));
  const text = JSON.stringify({ ...rewards, games: Object.fromEntries(games) }, undefined, 2);
  writeFileSync('src/account/rewards.json', `${text}\n`);
  console.log('The last four columns are coins per minute.');
  console.table(table);
});
