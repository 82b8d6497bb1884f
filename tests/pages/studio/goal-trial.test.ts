import { expect, test } from 'vitest';
import { loadGameWithBot } from '#game/bots/bot-runs.ts';
import { findGame } from '#lib/games.ts';
import { tryGoal } from '#pages/studio/levels/use-goal-trial.ts';
import { usualGoal } from '#pages/studio/levels/level-list.ts';

async function doubtOf(id, levelOf) {
  const entry = findGame(id);
  const game = await loadGameWithBot(entry);
  const levels = [{ name: '', ...levelOf(game.playable) }];
  const choices = { mode: 'classic', seed: '', levels, level: 1 };
  const work = tryGoal(game, game.runtime.setupFor(entry, game.playable, choices));
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

test('a goal that the game ends before is called too high', async () => {
  const level = ({ levels }) => ({ rows: levels.blank, goal: { aliens: 15 } });
  expect(await doubtOf('space-invaders', level)).toContain('Ask for less');
});

test('a win in a game that has none is called out of reach', async () => {
  expect(await doubtOf('snake', () => ({ values: { gridSize: 30 } }))).toContain('out of reach');
});

test.each([
  ['space-invaders', 'aliens'],
  ['pong', 'score'],
])('the goal that %s suggests for %s is in reach', async (id, count) => {
  const level = ({ levels, feats }) => ({ rows: levels?.blank, goal: usualGoal(count, feats) });
  expect(await doubtOf(id, level)).toBeUndefined();
});
