import { expect, test } from 'vitest';
import { FIELD, keysFor } from '../../../scenes/hangman/layout';
import { optionsFor } from '#kit/contract/modes.ts';
import { readLevels } from '#kit/levels/check.ts';
import { decodeReplay, encodeReplay } from '#runs/replay/codec.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { say, tapCell } from '../../harness/boards';
import { handSteppedFrames } from '../../harness/frames';
import { loadGame } from '../../harness/games';
import { mount } from '../../harness/mount';
import { playLink } from '../../harness/play-link';

const frames = handSteppedFrames();
const game = await loadGame('hangman');
const listOf = (json) => readLevels(game.playable.levels, json);
const start = (json, more) => game.start({ levels: listOf(json), ...more });

const SPANISH = 'abcdefghijklmnñopqrstuvwxyz';
const TURKISH = 'abcçdefgğhıijklmnoöpqrsştuüvwxyz';
const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';
const UKRAINIAN = 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя';

test('N finds Ñ only in a list with no alphabet, as older links have it', () => {
  expect(say(start(['niño']), 'N')).toContain('N, blank, N, blank.');
  const run = start({ alphabet: SPANISH, words: ['niño'] });
  expect(say(run, 'N')).toContain('N, blank, blank, blank.');
  expect(tapCell(run, 14)).toBe('Yes, Ñ. N, blank, Ñ, blank.');
});

test('a list from before alphabets is stored, and so identified, as it was', () => {
  const json = { words: ['Straße'], afterMiss: 'end', alphabet: 'abcdefghijklmnopqrstuvwxyz' };
  expect(JSON.stringify(listOf(json))).toBe('{"deal":"all","words":["strasse"]}');
});

test.each([
  [{ alphabet: 'Greek' }, 'alphabet is "Greek"'],
  [{ alphabet: 'aab' }, 'different lower-case letters'],
  [{ afterMiss: true }, 'afterMiss is true'],
  [{ alphabet: GREEK }, '“c” is not a letter of the list’s alphabet'],
])('refuses a list with %j', (parts, message) => {
  expect(() => listOf({ ...parts, words: ['cat'] })).toThrow(message);
});

test.each([
  [undefined, 'abcdefghijklm', ['ê', 'ı', 'ş', 'Dead', 'a'], 'EISA'],
  [SPANISH, 'abcdefghijklm', ['Dead', 'Shift', 'N', 'n', 'Dead', 'á'], 'ÑNA'],
  [TURKISH, 'IŞIK İNCİ', ['ı', 'Ş', 'i', 's', 'I', 'İ'], 'IŞİS'],
  [GREEK, 'σκύλος', ['ς', 'Dead', 'ύ', 'p'], 'ΣΥ'],
  [UKRAINIAN, 'їжак', ['ї', 'Й', 'і', 'з'], 'ЇЙІЗ'],
])('typing follows the alphabet %s', async (alphabet, word, keys, guessed) => {
  const setup = game.setup({ levels: listOf({ alphabet, words: [word] }) });
  const host = await mount(game, frames, { setup, autoStart: true });
  for (const key of keys) {
    const code = /[pз]/.test(key) ? 'KeyP' : 'KeyQ';
    host.keyDown(code, { key });
    host.keyUp(code, { key });
    frames.step(2);
  }
  expect([host.scene.puzzle.guessed.join(''), host.seen.status]).toEqual([guessed, 'playing']);
});

test('AltGr types a letter, and Alt with a plain one stays a shortcut', async () => {
  const host = await mount(game, frames, { setup: game.setup(), autoStart: true });
  host.keyDown('KeyA', { key: 'ą', altKey: true, ctrlKey: true });
  host.keyDown('KeyD', { key: 'd', altKey: true });
  frames.step(2);
  expect(host.scene.puzzle.guessed).toEqual(['A']);
});

test('a list that goes on deals every word, and its result lists those missed', () => {
  const run = start({ afterMiss: 'continue', words: ['ab', 'ba', 'aab'] });
  const missed = [];
  for (const solves of [false, true, false]) {
    run.until(({ puzzle }) => !puzzle.isOver);
    if (!solves) missed.push(run.scene.puzzle.entry.written);
    run.tap(...Array.from(solves ? 'AB' : 'CDEFGHIJKLMN'));
  }
  expect(run.scene.result).toMatchObject({
    outcome: 'loss',
    headline: '1 of 3 solved',
    detail: `Missed: ${missed.join(', ').toUpperCase()}.`,
    missed,
    feats: { words: 1 },
  });
});

test.each([
  [TURKISH, ['ışık', 'çiçek', 'ağaç']],
  [GREEK, ['γάτα', 'σκύλος', 'προϊόν']],
  [UKRAINIAN, ['кіт', 'м’яч', 'ґудзик']],
])('a bot plays %s, and its replay plays the same', (alphabet, words) => {
  const run = start({ alphabet, afterMiss: 'continue', words }, { bot: 'expert' });
  const { score, feats, outcome } = run.finish();
  expect(feats.words).toBeGreaterThan(0);
  const { recording } = decodeReplay(encodeReplay({ recording: run.scene.recording(), score }));
  const fit = fitToGame(game.entry, game.playable, recording);
  expect(playLink(game, fit.recording).played).toMatchObject({ feats, outcome });
});

test('the keys of any alphabet stay in the field', () => {
  for (let count = 2; count <= 50; count++) {
    for (const { x, y, width, height } of keysFor(count)) {
      expect(Math.min(x, FIELD.width - x - width, FIELD.height - y - height)).toBeGreaterThan(0);
      expect(Math.min(width, height)).toBeGreaterThan(48);
    }
  }
});

test('only a list that deals samples has a difficulty by word length', () => {
  const offered = (levels) => optionsFor(game.mode('classic'), levels).map(({ id }) => id);
  expect(offered(listOf(['ox']))).toEqual([]);
  expect(offered(listOf({ deal: 'sample', words: ['ox'] }))).toEqual(['difficulty']);
  expect(offered(undefined)).toEqual(['difficulty']);
});
