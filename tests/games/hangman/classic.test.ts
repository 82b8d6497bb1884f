import { expect, test } from 'vitest';
import { Puzzle } from '../../../scenes/hangman/rules';
import { botResults, listen, meanScore, say, tapCell } from '../../harness/boards';
import { handSteppedFrames } from '../../harness/frames';
import { loadGame, seeds } from '../../harness/games';
import { mount } from '../../harness/mount';

const frames = handSteppedFrames();
const game = await loadGame('hangman');

const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const wrongLetters = ({ puzzle }) => ALPHABET.filter((letter) => puzzle.countOf(letter) === 0);
const solve = (run) => say(run, ...new Set(run.scene.puzzle.entry.word));
const awaitWord = (run) => run.until(({ puzzle }) => !puzzle.isSolved);

function startWithBanana() {
  const run = game.start();
  run.step();
  run.scene.puzzle = new Puzzle(
    { word: 'BANANA', written: 'banana', letterCount: 6, clue: 'Fruit' },
    8,
  );
  return run;
}

test('a right letter fills every blank that it belongs in, for 10 each', () => {
  const run = startWithBanana();
  expect(say(run, 'A')).toBe('Yes, A. blank, A, blank, A, blank, A.');
  expect(run.scene).toMatchObject({ score: 30, puzzle: { balloonsLeft: 8 } });
});

test('the same wrong letter twice costs one balloon, and a right one pays once', () => {
  const run = startWithBanana();
  expect(say(run, 'Z')).toBe('No Z. 7 balloons left.');
  expect(say(run, 'Z')).toBe('Z, already tried, not in the word.');
  expect(tapCell(run, 25)).toBe('Z, already tried, not in the word.');
  run.tap('B', 'B');
  expect(run.scene).toMatchObject({ score: 10, puzzle: { balloonsLeft: 7 } });
});

test.each([
  ['easy', [4, 5], 10],
  ['medium', [6, 7], 8],
  ['hard', [8, 9, 10, 11], 6],
])('%s deals words of %j letters, lost at wrong letter %i', (difficulty, lengths, balloons) => {
  const runs = seeds(80).map((seed) => game.start({ seed, options: { difficulty } }));
  const dealt = runs.map(({ scene }) => scene.puzzle.entry.word.length);
  expect(new Set(dealt)).toEqual(new Set(lengths));
  const [run] = runs;
  const { word } = run.scene.puzzle.entry;
  const wrong = wrongLetters(run.scene);
  run.tap(...wrong.slice(0, balloons - 1));
  expect(run.scene.result).toBeUndefined();
  expect(say(run, ...wrong, ...word)).toContain(`The word was “${word.toLowerCase()}”.`);
  expect(run.scene.result).toMatchObject({ outcome: 'loss', score: 0 });
  expect(run.scene.puzzle.balloonsLeft).toBe(0);
});

test('a word adds 50, 10 a balloon left, and 25 for each word before it', () => {
  const run = startWithBanana();
  run.tap('Z');
  expect(solve(run)).toMatch(/Solved: banana! 120 points\. Streak 1\.$/);
  expect(run.scene.score).toBe(60 + 120);
  awaitWord(run);
  expect(solve(run)).toMatch(/ 155 points\. Streak 2\.$/);
});

test('letters typed between words are not held against the next one', () => {
  const run = game.start();
  solve(run);
  run.tap(...ALPHABET);
  expect(1 + awaitWord(run)).toBe(108);
  expect(run.scene.puzzle).toMatchObject({ guessed: [], balloonsLeft: 8 });
});

test('ten words win, and a seed deals the same ten different ones however it is played', () => {
  for (const seed of seeds(15)) {
    const [neat, sloppy] = [0, 3].map((misses) => {
      const run = game.start({ seed });
      const words = [];
      while (!run.scene.result) {
        awaitWord(run);
        words.push(run.scene.puzzle.entry.word);
        run.tap(...wrongLetters(run.scene).slice(0, misses));
        solve(run);
      }
      expect(run.scene.result).toMatchObject({ outcome: 'win', feats: { words: 10 } });
      return words;
    });
    expect(new Set(neat).size).toBe(10);
    expect(sloppy).toEqual(neat);
  }
});

test('a stray Space guesses nothing, but the cursor can pick any letter', () => {
  const run = startWithBanana();
  expect(say(run, 'pick')).toBe('A, not tried.');
  expect(say(run, 'down', 'left')).toBe('H, not tried. N, not tried.');
  expect(say(run, 'pick')).toMatch(/^Yes, N\./);
});

test('tells a screen reader each new word, and the state of this one on request', () => {
  expect(say(game.start())).toMatch(/^Word 1\. [A-Za-z ]+, [67] letters\. 8 balloons left\.$/);
  const run = startWithBanana();
  run.tap('N', 'X', 'E');
  expect(say(run, 'read')).toBe(
    'Word 1. Fruit, 6 letters. blank, blank, N, blank, N, blank. Not in it: X, E. 6 balloons left.',
  );
  solve(run);
  expect(listen(run, 200)).toEqual([expect.stringMatching(/^Word 2\. /)]);
});

test('follows the letter on any layout, takes P as a guess, and leaves shortcuts alone', async () => {
  const host = await mount(game, frames, { setup: game.setup(), autoStart: true });
  const presses = [
    ['KeyQ', { key: 'a' }],
    ['KeyE', { key: 'E' }],
    ['KeyP', { key: 'p' }],
    ['KeyR', { key: 'r', ctrlKey: true }],
    ['KeyF', { key: 'а' }],
  ];
  for (const [code, more] of presses) {
    host.keyDown(code, more);
    host.keyUp(code, more);
    frames.step(2);
  }
  expect(host.scene.puzzle.guessed).toEqual(['A', 'E', 'P']);
  expect(host.seen.status).toBe('playing');
});

test('a key is at least 48 px each way on a phone', () => {
  const { field, cursor } = game.start().scene;
  const scale = Math.min(370 / field.width, 520 / field.height);
  expect(Math.min(cursor.cells[0].width, cursor.cells[0].height) * scale).toBeGreaterThanOrEqual(
    48,
  );
});

test('the bots score in order of skill, and solve fewer words as the difficulty rises', () => {
  const play = (bot, difficulty) => botResults(game, seeds(30), { bot, options: { difficulty } });
  const [novice, regular, expert] = ['novice', 'regular', 'expert'].map((bot) =>
    meanScore(play(bot, 'medium')),
  );
  expect(regular).toBeGreaterThan(novice);
  expect(expert).toBeGreaterThan(regular);
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((difficulty) =>
    play('novice', difficulty).reduce((sum, { feats }) => sum + (feats.words ?? 0), 0),
  );
  expect(easy).toBeGreaterThan(medium);
  expect(medium).toBeGreaterThan(hard);
});
