import { expect, test } from 'vitest';
import { FIELD } from '../../../scenes/hangman/layout';
import { difficultyOf, entriesOf } from '../../../scenes/hangman/rules';
import { layOutWord } from '../../../scenes/hangman/word-layout';
import { readLevels } from '#kit/levels/check.ts';
import { say } from '../../harness/boards';
import { loadGame } from '../../harness/games';

const game = await loadGame('hangman');
const spec = game.playable.levels;
const start = (list, more) => game.start({ levels: readLevels(spec, list), ...more });

function solveAll(run) {
  const dealt = [];
  while (!run.scene.result) {
    run.until(({ puzzle }) => !puzzle.isSolved);
    dealt.push(run.scene.puzzle.entry.written);
    run.tap(...new Set(run.scene.puzzle.entry.word.match(/[A-Z]/g)));
  }
  return dealt;
}

test('the released list has over 300 words of each length, and no clue gives one away', () => {
  const entries = entriesOf(spec.released);
  for (const difficulty of ['easy', 'medium', 'hard']) {
    expect(entries.filter((one) => difficultyOf(one) === difficulty).length).toBeGreaterThan(300);
  }
  expect(entries.filter(({ written, clue }) => clue.toLowerCase().includes(written))).toEqual([]);
});

test.each([
  ['one word', ['a']],
  ['mixed lengths', ['ox', 'necessary', 'rhythm']],
  ['more words than wordsToWin', Array.from('abcdefghijklmn', (letter) => `${letter}at`)],
])('a list of %s deals each once, and solving them all wins', (_, words) => {
  const run = start(words);
  const dealt = solveAll(run);
  expect([dealt.length, new Set(dealt)]).toEqual([words.length, new Set(words)]);
  expect(run.scene.result).toMatchObject({
    outcome: 'win',
    detail: `The last word was “${dealt.at(-1).toUpperCase()}”.`,
  });
});

test('a sample from too short a list deals all of it', () => {
  expect(solveAll(start({ deal: 'sample', words: ['ox', 'elephant'] }))).toHaveLength(2);
});

test('spaces, hyphens and apostrophes are free, and a plain letter finds an accented one', () => {
  const run = start([{ clue: 'Sweet', words: ['Crème d’Été-Ø'] }]);
  expect(run.scene.puzzle.pattern).toBe("_____ _'___-_");
  expect(say(run)).toContain('Sweet, 10 letters. blank, blank, blank, blank, blank, space');
  run.tap('E');
  expect(run.scene).toMatchObject({ score: 40, puzzle: { pattern: "__E_E _'E_E-_" } });
  run.tap('C', 'R', 'M', 'D', 'T', 'O');
  expect(run.scene.result.outcome).toBe('win');
});

test.each([
  'A',
  'W'.repeat(23),
  'W'.repeat(60),
  'ICE CREAM VAN MAN',
  'ABCDEFGHIJKL '.repeat(4) + 'X-Y',
])('%s fits between the pond and the keys', (word) => {
  const { places, scale } = layOutWord(word);
  expect(places).toHaveLength(word.length);
  expect(scale).toBeGreaterThan(0.3);
  for (const { x, y } of places.filter((_, index) => word[index] !== ' ')) {
    expect(Math.abs(x - FIELD.width / 2) + 26 * scale).toBeLessThan(FIELD.width / 2);
    expect(Math.abs(y - 332) + 28 * scale).toBeLessThan(40);
  }
});
