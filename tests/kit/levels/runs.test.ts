import { expect, test } from 'vitest';
import { readLevels } from '#kit/levels/check.ts';
import { levelsOfRun } from '#kit/levels/progress.ts';
import { setupFor } from '#kit/run/simulation.ts';
import { codeOf } from '#runs/replay/code-of.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { loadGame } from '../../harness/games';

const games = await Promise.all(['snake', 'brick-breaker', 'pacman'].map(loadGame));
const [snake, brick, pacman] = games;
const mode = 'deluxe';
const oneBrick = { rows: ['..........', '#########.', ...Array(8).fill('..........')] };

const sent = (game, recording) =>
  decodeReplay(codeOf(game.playable, { recording, score: 0 })).recording;

test.each(games.map((game) => [game.entry.id, game]))(
  '%s plays as many levels as its list has',
  (_, game) => {
    const spec = game.playable.levels;
    const count = (length) =>
      levelsOfRun(spec, game.setup({ mode, levels: Array(length).fill(spec.released[0]) })).length;
    expect([2, 9, 50].map(count)).toEqual([2, 9, 50]);
  },
);

test('a lower limit still ends a run early, and a lone maze repeats', () => {
  const numbers = (game, tuning) =>
    levelsOfRun(game.playable.levels, game.setup({ mode, tuning })).map(({ number }) => number);
  expect(numbers(snake, { levelCount: 2 })).toEqual([1, 2]);
  expect(numbers(brick, { firstLevel: 3, lastLevel: 4 })).toEqual([3, 4]);
  expect(numbers(pacman, { levelCount: 12 })).toHaveLength(12);
});

test('a result tells how each level went, and the parts add up to the run', () => {
  const run = snake.start({ mode, bot: 'novice', tuning: { fruitPerLevel: 6 } });
  const { levels, score, feats } = run.finish();
  expect(run.scene.lives).toBeLessThan(3);
  expect(levels.length).toBeGreaterThan(1);
  expect(levels.map(({ cleared }) => cleared)).toEqual(
    levels.map((_, index) => index < feats.levels),
  );
  const sum = (key) => levels.reduce((total, level) => total + level[key], 0);
  expect([sum('score'), sum('livesLost')]).toEqual([score, 3 - run.scene.lives]);
});

test('Pacman moves on to the next maze', () => {
  const spec = pacman.playable.levels;
  const levels = readLevels(spec, [spec.released[0], { rows: spec.blank }]);
  const run = pacman.start({
    mode,
    levels,
    bot: 'expert',
    tuning: { ghostCount: 1, ghostSpeed: 50 },
  });
  expect(run.finish()).toMatchObject({
    outcome: 'win',
    levels: [{ cleared: true }, { cleared: true }],
  });
  expect(run.scene.maze.level).toBe(levels[1]);
});

test('a level played alone on its own levels replays from its link', () => {
  const levels = readLevels(brick.playable.levels, [
    brick.playable.levels.released[0],
    oneBrick,
    oneBrick,
  ]);
  const run = brick.start({ mode, levels, level: 2, bot: 'expert' });
  const result = run.finish();
  expect(result.levels).toMatchObject([
    { number: 2, cleared: true, ticks: result.ticks, score: result.score },
  ]);
  const fit = fitToGame(brick.entry, brick.playable, sent(brick, run.scene.recording()));
  expect(brick.replay(fit.recording).scene.result).toEqual(result);
});

test('after an edit to the file, an old link keeps the released levels and a new run carries its own', () => {
  const spec = brick.playable.levels;
  const old = brick.start({ mode, bot: 'regular' });
  old.step(600);
  expect(old.scene.setup).not.toHaveProperty('levels');

  const edited = {
    ...brick.playable,
    levels: { ...spec, file: { version: 1, levels: [oneBrick] } },
  };
  const fit = fitToGame(brick.entry, edited, sent(brick, old.scene.recording()));
  expect(brick.replay(fit.recording).simulation.stateHash()).toBe(old.simulation.stateHash());
  expect(setupFor(brick.entry, edited, { seed: 'new', mode }).levels).toMatchObject([oneBrick]);
  expect(setupFor(brick.entry, edited, { seed: 'classic' })).not.toHaveProperty('levels');
});

test.each([
  [{ levels: [{ rows: Array(10).fill('....?.....') }] }, 'level 1, row 1, column 5'],
  [{ levels: { deal: 'all', words: ['cat'] } }, 'must be a list'],
  [{ level: 0 }, 'There is no level 0'],
  [{ level: 11 }, 'There is no level 11'],
])('a link with bad levels is refused: %j', (bad, obstacle) => {
  const recording = brick.start({ mode }).scene.recording();
  const link = sent(brick, { ...recording, setup: { ...recording.setup, ...bad } });
  expect(fitToGame(brick.entry, brick.playable, link).obstacle).toContain(obstacle);
});
