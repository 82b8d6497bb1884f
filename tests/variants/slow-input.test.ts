// A link of a thousand characters unpacks to a megabyte. Work that grows with the square of that
// takes minutes, so any of these would outlast the test's limit.
import { readFileSync } from 'node:fs';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { findGame } from '#lib/games.ts';
import { readList } from '#pages/studio/words/read-list.ts';
import { seal } from '#runs/replay/envelope.ts';
import { openVariant } from '#variants/link.ts';

const LIMIT = { timeout: 20_000 };
const game = findGame('hangman');
const { default: playable } = await game.load();
const many = (unit, length = 900_000) => unit.repeat(length / unit.length);
const variant = (parts) => JSON.stringify({ game: 'hangman', rules: 1, ...parts });
const accents = (length) => `a${many('\u0301', length / 2)}${many('\u0323', length / 2)}`;

test('a link that once froze the tab is refused', LIMIT, () => {
  const [, code] = readFileSync('tests/variants/slow-variant-link.txt', 'utf8').split('=');
  expect(() => openVariant(game, playable, code)).toThrow('line 1 is not valid JSON');
});

test.each([
  ['escaped quotes', `"${many('\\"')}`, 'is not valid JSON'],
  ['blank lines', `{"a": 1${many('\n')}x`, 'line 900001 is not valid JSON'],
  ['spaces', `{"a":${many(' ')}`, 'is not valid JSON'],
  ['open lists', many('['), 'nested more than 20'],
  ['open objects', many('{"a":'), 'nested more than 20'],
  ['one name', `{${many('"a":1,')}"b":1}`, 'a is given twice'],
  ['a long name', variant({ values: { [many('x')]: 1 } }), 'has no such value'],
  ['accents', variant({ levels: [accents(480_000)] }), 'over 60 characters'],
  [
    'one clue for every word',
    variant({ levels: [{ clue: many('a '), words: Array(2000).fill('cat') }] }),
    'its clue is over 120 characters',
  ],
])('a link that unpacks to %s is refused', LIMIT, (_, json, message) => {
  const code = seal(deflateSync(strToU8(json)));
  expect(() => openVariant(game, playable, code)).toThrow(message);
});

test.each([
  ['letters', `cat\t${many('x', 390_000)}`],
  ['accents', accents(390_000)],
])('a pasted word list of nothing but %s is refused', LIMIT, (_, text) => {
  expect(readList(text).problems.join()).toContain('cannot be played');
});
