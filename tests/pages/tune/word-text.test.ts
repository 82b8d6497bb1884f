import { expect, test } from 'vitest';
import hangman from '../../../scenes/hangman/levels';
import { toWordList } from '../../../scenes/kit/levels/words';
import { readWordText, wordText } from '../../../src/pages/tune/levels/word-text';

const read = (text) =>
  readWordText(text).words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word));

test.each([
  'cat\nice cream\ndog',
  '\ufeffCAT\r\n\r\n  Ice\u00a0 Cream \r\nDog\r\ncat\r\n',
  'cat, ice cream, and dog.',
  'cat,ice cream\ndog,,',
  'cat\tice cream\tdog',
  'cat; ice cream; dog',
  '1. cat\n2) ice cream\n(3) dog',
  '1.cat 2.ice cream 3.dog',
  '1. cat, 2. ice cream, 3. dog',
  '1\tcat\n2\tice cream\n3\tdog',
  '1 - cat\n2: ice cream\n#3 dog\n4.',
  '1. cat\t2. ice cream\n3. dog',
  '• cat\n- ice cream\n* dog',
  'a) cat\nb) ice cream\nc. dog',
  '"cat","ice cream","dog"',
  'Week 3 spellings:\ncat\nice cream\ndog',
])('reads %j as three words', (text) => {
  expect(read(text)).toEqual(['cat', 'ice cream', 'dog']);
});

test.each([
  'cat: It purrs, and naps\nt-shirt: You wear it',
  '1. Cat - It purrs, and naps\n2. T‑shirt – You wear it',
  'cat = It purrs, and naps\nt-shirt | You wear it',
  'cat (It purrs, and naps)\nt-shirt (You wear it)',
  'cat\tIt purrs, and naps\nt-shirt\tYou wear it',
  'Word,Clue\ncat,"It purrs, and naps"\nt-shirt,You wear it',
  'cat\nCAT: It purrs, and naps\nt-shirt: You wear it\nt-shirt',
])('reads the clues of %j', (text) => {
  expect(read(text)).toEqual(['cat=It purrs, and naps', 't-shirt=You wear it']);
});

test('tells two columns of words from words with clues', () => {
  expect(read('cat\tdog\nhen\tfox')).toEqual(['cat', 'dog', 'hen', 'fox']);
  expect(read('word\thint\ncat\tpet')).toEqual(['cat=pet']);
  expect(read('cat: purrs, dog: barks')).toEqual(['cat=purrs', 'dog=barks']);
});

test('keeps accents and apostrophes, and names each word that cannot be played', () => {
  const { words, problems, repeats } = readWordText(
    `Cafe\u0301, café, don’t, Straße, R2D2, кот, <b>hi</b>, ${'a'.repeat(61)}`,
  );
  expect(words.map(({ word }) => word)).toEqual(['café', "don't", 'strasse']);
  expect(repeats).toBe(1);
  expect(problems).toEqual([
    '“R2D2” cannot be played: “2” is not a letter from A to Z.',
    '“кот” cannot be played: “к” is not a letter from A to Z.',
    '“<b>hi</b>” cannot be played: “<” is not a letter from A to Z.',
    expect.stringContaining('over 60 characters'),
  ]);
});

test('reads back the text that it writes', () => {
  const { words } = readWordText(wordText(hangman.released));
  expect(toWordList(words, 'sample')).toEqual(hangman.released);
});
