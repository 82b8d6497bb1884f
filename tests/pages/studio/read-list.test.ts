import { expect, test } from 'vitest';
import hangman from '../../../scenes/hangman/levels';
import { isAlphabet } from '#kit/levels/alphabet.ts';
import { toWordList } from '#kit/levels/words.ts';
import { ALPHABETS } from '#pages/studio/words/alphabets.ts';
import { readList } from '#pages/studio/words/read-list.ts';
import { boxFor, readBox, wordText } from '#pages/studio/words/word-box.ts';
import samples from './word-lists.json';

const read = (text, layout) =>
  readList(text, layout).words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word));

const asked = (text) =>
  Object.entries(readList(text).asks).flatMap(([what, asks]) => (asks ? what : []));

/** What each ambiguous sample must ask, and the answer where the first guess is not it. */
const ASKED = {
  'headings that are not ours': [['headings'], { headings: { 'Front\tBack': true } }],
  'three columns': [['columns']],
  'a column for each topic': [
    ['columns', 'headings'],
    { headings: { 'Birds\tTrees\tTools': true } },
  ],
  'a topic and its words': [['columns'], { columns: ['clue', 'word'] }],
};

test.each(samples.lists)('reads $name', ({ name, text, words, ask }) => {
  const [questions, answer] = ask ? ASKED[name] : [[]];
  const expected = Object.entries(words).map(([word, clue]) => ({
    word: word.replace('’', "'"),
    clue,
  }));
  expect(readList(text, answer)).toMatchObject({ words: expected, problems: [] });
  expect(asked(text)).toEqual(expect.arrayContaining(questions));
  expect(asked(text).length === 0).toBe(name === 'words in another alphabet');
});

test.each([
  'cat\nice cream\ndog',
  '\ufeffCAT\r\n\r\n  Ice\u00a0 Cream \r\nDog\r\ncat\r\n',
  'cat, ice cream, and dog.',
  'cat,ice cream\ndog',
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
  '```csv\ncat\nice cream\ndog\n```',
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

test.each([
  'cat\nice cream\ndog',
  'Cat, dog, hen',
  '1. Cat\n2. dog',
  '• cat\n• dog',
  'Cat\nDog\nHen',
  'cat',
  'word\nwork\nworld',
  'piece of cake\nonce in a blue moon',
])('asks nothing about %j', (text) => {
  expect([asked(text), readList(text).problems]).toEqual([[], []]);
});

test.each([
  ['Animals\ncat\ndog', 'headings'],
  ['Animals\n\nCat\nDog', 'headings'],
  ['Spelling list\ncat', 'headings'],
  ['cat dog hen fox', 'items'],
  ['because\nfriend\nChallenge words\nrhythm', 'items'],
  ['otter A river animal\nyak A hairy ox', 'items'],
  ['otter, a river animal', 'items'],
  ['cat,pet\nhen\nfox', 'items'],
  ['cat\tpet', 'columns'],
  ['answer, question, reply\nask, tell', 'columns'],
])('asks about %j', (text, question) => {
  expect(asked(text)).toContain(question);
});

test('two columns are words and clues until the person says otherwise', () => {
  const text = 'cat,dog\nhen,fox';
  expect(read(text)).toEqual(['cat=dog', 'hen=fox']);
  expect(read(text, { columns: ['word', 'word'] })).toEqual(['cat', 'dog', 'hen', 'fox']);
  expect(read(text, { separator: 'none' })).toEqual(['cat', 'dog', 'hen', 'fox']);
  expect(read(`ox,yak\n${text}`, { headings: { 'cat\tdog': true } })).toEqual([
    'ox=yak',
    'hen=fox',
  ]);
  expect(read('word\thint\ncat\tpet', { headings: { 'word\thint': false } })).toEqual([
    'word=hint',
    'cat=pet',
  ]);
});

test('keeps a clue whole', () => {
  expect(read('cat: The ___ sat / lay on ___')).toEqual(['cat=The ___ sat / lay on ___']);
  expect(read('cat: purrs, dog: barks')).toEqual(['cat=purrs', 'dog=barks']);
  expect(read('Clue\tWord\n9 lives\tcat')).toEqual(['cat=9 lives']);
  expect(read('cat\t"Meow" it says\ndog\tbarks')).toEqual(['cat="Meow" it says', 'dog=barks']);
  expect(read('necessary\nice cream: Cold\nrhythm, café')).toEqual([
    'necessary',
    'ice cream=Cold',
    'rhythm',
    'café',
  ]);
});

test('keeps accents and apostrophes, and names each word that cannot be played', () => {
  const { words, problems, repeats } = readList(
    `Cafe\u0301, café, don’t, Straße, R2D2, кот, <b>hi</b>, ${'a'.repeat(61)}`,
    { alphabet: 'abcdefghijklmnopqrstuvwxyz' },
  );
  expect(words.map(({ word }) => word)).toEqual(['café', "don't", 'strasse']);
  expect(repeats).toBe(1);
  expect(problems).toEqual([
    '“R2D2” cannot be played: “2” is not a letter from A to Z.',
    '“кот” cannot be played: “к” is not a letter from A to Z.',
    '“<b>hi</b>” cannot be played: “<” is not a letter from A to Z.',
    expect.stringContaining('over 60 characters'),
  ]);
  expect(readList('cat\tpet\n\tbarks').problems).toEqual(['The clue “barks” has no word.']);
});

test.each([
  ['café, naïve, fête', 'A to Z'],
  ['año, pingüino, canción', 'Spanish'],
  ['Straße, Tür', 'German'],
  ['IŞIK, İNCİ', 'Turkish'],
  ['żółw, koń', 'Polish'],
  ['γάτα, σκύλος', 'Greek'],
  ['кіт, м’яч', 'Ukrainian'],
  ['ёж, сыр', 'Russian'],
])('suggests for %s the alphabet %s', (text, name) => {
  const { letters } = ALPHABETS.find((one) => one.name === name);
  expect(readList(text)).toMatchObject({ alphabet: letters, problems: [] });
});

test('every alphabet on offer is one that a list may carry', () => {
  expect(ALPHABETS.filter(({ letters }) => !isAlphabet(letters))).toEqual([]);
});

test('reads back the text that it writes', () => {
  const { words } = readList(wordText(hangman.released));
  expect(toWordList(words, { deal: 'sample' })).toEqual(hangman.released);
});

test('a pasted list goes on after a miss, and an edited one keeps its rules', () => {
  const own = hangman.released;
  expect(readBox({ list: own, own }, 'ox, yak', {}).list).toEqual({
    deal: 'all',
    afterMiss: 'continue',
    words: ['ox', 'yak'],
  });
  const before = { deal: 'all', words: ['ox', 'yak'] };
  expect(readBox({ list: before, own }, 'ox, yak, hen', {}).list.afterMiss).toBeUndefined();
});

test('text that a release stored still opens as it was typed', () => {
  const text = 'cat\tdog\nR2D2\tfox';
  const list = { deal: 'all', words: ['cat', 'dog', 'fox'] };
  expect(boxFor({ list, own: hangman.released }, text).text).toBe(text);
});
