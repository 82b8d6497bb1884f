import { describe, expect, test } from 'vitest';
import { readLevelsFile } from '#kit/levels/file.ts';
import { setupFor, Simulation } from '#kit/run/simulation.ts';
import { CLEARED } from '#runs/ranking/stars.ts';
import { GAMES_UNDER_TEST, loadGame, MINUTE } from '../harness/games';

const GAMES = ['flappy-bird', 'dino-runner', 'car-racing', 'space-invaders'].filter((id) =>
  GAMES_UNDER_TEST.some((game) => game.id === id),
);
const EVERY_STAR = 0b111;
const TRIES = 20;

/** The stars of one try at a shipped level, on the real tuning.json. No level was tuned on these seeds. */
function starsOf({ entry, engine, playable, pilot }, levels, level, skill, attempt) {
  const choices = { mode: 'deluxe', levels, level, seed: `curve-${attempt}` };
  const setup = setupFor(entry, playable, choices);
  const simulation = new Simulation(engine.phaser, playable, setup, pilot(skill));
  const { stars } = simulation.runTo(2 * MINUTE).scene.levelJudge.result();
  simulation.destroy();
  return stars;
}

describe.each(GAMES)('%s', async (id) => {
  const game = await loadGame(id);
  const levels = readLevelsFile(id, game.playable.levels);
  const named = levels.map(({ name }, index) => [name, index + 1]);
  const attempts = Array.from({ length: TRIES }, (_, attempt) => attempt);

  const clearRate = (level, skill) =>
    attempts.filter((attempt) => starsOf(game, levels, level, skill, attempt) & CLEARED).length /
    TRIES;

  test('the novice bot clears the first level at least 4 times in 5', () => {
    expect(clearRate(1, 'novice')).toBeGreaterThanOrEqual(0.8);
  });

  test.each(named.slice(3, -3))('the regular bot clears %s at least half the time', (_, level) => {
    expect(clearRate(level, 'regular')).toBeGreaterThanOrEqual(0.5);
  });

  test.each(named)('the expert bot can earn every star of %s', (_, level) => {
    const earnsAll = (attempt) => starsOf(game, levels, level, 'expert', attempt) === EVERY_STAR;
    expect(attempts.some(earnsAll)).toBe(true);
  });
});
