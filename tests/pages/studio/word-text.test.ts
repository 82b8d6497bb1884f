import { expect, test } from 'vitest';
import hangman from '../../../scenes/hangman/levels';
import { toWordList } from '#kit/levels/words.ts';
import { readWordText, wordText } from '#pages/studio/levels/word-text.ts';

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
  'Week 3 spellings:\ncat\nice cream\nHarder ones:\ndog',
  'Spelling Words\ncat\nice cream\ndog',
  'Things we like\n\n1. cat\n2. ice cream\n3. dog',
  'Word\r\nCat\r\nice cream\r\ndog\r\n',
  'No.,Word\n1,cat\n2,ice cream\n3,dog',
  'Week 1: cat, ice cream\nWeek 2: dog',
  'i. cat\nii. ice cream\niii) dog',
  'o\tcat\n\uf0a7 ice cream\n➢ dog',
  '✅ cat\n- [x] ice cream\n→ dog',
  '1. **cat** ______\n2. ice cream ______\n3. dog',
  'cat • ice cream • dog',
  'cat    ice cream / dog',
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
  '\ufeff"Word","Clue"\r\n"cat","It purrs, and naps"\r\n"t-shirt","You wear it"\r\n',
  'Word,Clue\ncat,It purrs, and naps\nt-shirt,You wear it',
  'sep=;\nTerm;Definition;\ncat;It purrs, and naps;\nt-shirt;You wear it;',
  'Class 4\t\t\n\t\t\n#\tClue\tWord\n1\t"It purrs,\nand naps"\tcat\n2\tYou wear it\tt-shirt',
  'Word\tExample\tMeaning\ncat\tMy cat\tIt purrs, and naps\nt-shirt\t\tYou wear it',
  'cat\tIt purrs, and naps\tThe cat sat.\nt-shirt\tYou wear it\tMine is red.',
  '| Word | Clue |\n|---|:--|\n| cat | It purrs, and naps |\n| t-shirt | You wear it |',
  'cat (n.) - It purrs, and naps\nt-shirt (noun): You wear it',
  'cat\nCAT: It purrs, and naps\nt-shirt: You wear it\nt-shirt',
])('reads the clues of %j', (text) => {
  expect(read(text)).toEqual(['cat=It purrs, and naps', 't-shirt=You wear it']);
});

test('tells two columns of words from words with clues', () => {
  expect(read('cat\tdog\nhen\tfox')).toEqual(['cat', 'dog', 'hen', 'fox']);
  expect(read('cat: The ___ sat / lay on ___')).toEqual(['cat=The ___ sat / lay on ___']);
  expect(read('word\thint\ncat\tpet')).toEqual(['cat=pet']);
  expect(read('cat: purrs, dog: barks')).toEqual(['cat=purrs', 'dog=barks']);
});

test('names a heading that it leaves out, and takes no word of the list for one', () => {
  expect(readWordText('Spelling list\ncat').problems).toEqual([
    '“Spelling list” was left out as a heading.',
  ]);
  expect(read('word\nwork\nworld')).toEqual(['word', 'work', 'world']);
  expect(read('answer, question, reply\nask, tell')).toHaveLength(5);
  expect(read('Word\tClue\ncat\t9 lives')).toEqual(['cat=9 lives']);
  expect(readWordText('cat dog hen fox').problems).toEqual([expect.stringContaining('one phrase')]);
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
