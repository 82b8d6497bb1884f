import { expect, test } from 'vitest';
import game from '../../../scenes/hangman/game';
import { difficultyOf, ENTRIES } from '../../../scenes/hangman/rules';
import { hashText } from '../../../scenes/kit/run/random';

const words = ENTRIES.map(({ word }) => word);

test('holds over 1,000 different words that the keyboard can spell', () => {
  expect(words.length).toBeGreaterThan(1000);
  expect(new Set(words).size).toBe(words.length);
  expect(words.filter((word) => !/^[A-Z]{4,11}$/.test(word))).toEqual([]);
});

test.each(['easy', 'medium', 'hard'])('has at least 300 %s words', (difficulty) => {
  expect(words.filter((word) => difficultyOf(word) === difficulty).length).toBeGreaterThan(300);
});

test('never gives a word away in its topic', () => {
  expect(ENTRIES.filter(({ word, topic }) => topic.toUpperCase().includes(word))).toEqual([]);
});

test('changes only with the rules version, since it decides what a seed deals', () => {
  const listByVersion = { 1: '411f535d' };
  expect(hashText(JSON.stringify(ENTRIES)).toString(16)).toBe(listByVersion[game.rulesVersion]);
});
