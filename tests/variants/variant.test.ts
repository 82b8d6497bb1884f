import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Random } from '#kit/run/random.ts';
import { readBackup } from '#account/backup/format.ts';
import { findGame } from '#lib/games.ts';
import { completeVariant, defaultLevels, fitVariant } from '#variants/fit.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { seal } from '#runs/replay/envelope.ts';
import { packSections } from '#runs/replay/sections.ts';
import { readVariant, variantFileText } from '#variants/format.ts';
import { openVariant, variantFragment } from '#variants/link.ts';
import { fixture } from '../pages/studio/support';
import { HEADER } from '../runs/support';

async function load(id) {
  const game = findGame(id);
  return [game, (await game.load()).default];
}
const [pong, snake, hangman, pacman] = await Promise.all(
  ['pong', 'snake', 'hangman', 'pacman'].map(load),
);
const gardens = defaultLevels(...snake, 'deluxe');

const variantOf = ([game], parts) => readVariant({ game: game.id, mode: 'deluxe', ...parts });
const fit = (game, parts) => fitVariant(...game, variantOf(game, parts));
const codeOf = (game, variant) =>
  variantFragment(game[0], completeVariant(...game, variant)).split('=')[1];
const sealed = (text) => seal(deflateSync(strToU8(text)));

describe('the check', () => {
  test('reads a file as people type it', () => {
    const typed = {
      game: 'PONG',
      description: null,
      levels: null,
      mode: ' Deluxe',
      name: ' Two\n lines\u202e ',
      difficulty: 'hard',
    };
    expect(fit(pong, typed).info).toMatchObject({ name: 'Two lines', difficulty: 'Hard' });
  });

  test.each([
    [pong, { valeus: {} }, 'no part "valeus". Did you mean values?'],
    [pong, { name: 'x'.repeat(61) }, 'at most 60 characters long'],
    [pong, { difficulty: 'Brutal' }, 'it must be "Easy" or "Medium" or "Hard"'],
    [pong, { options: { opponent: 'god' } }, 'options.opponent is "god", but it must be "'],
    [pong, { options: { wind: 'on' } }, 'this mode has no such option'],
    [pong, { levels: gardens }, 'but a level has only id, name, goal, stars, values'],
    [hangman, {}, 'Hangman has no such mode'],
    [
      snake,
      { levels: [gardens[0], { rows: gardens[0].rows.with(2, '?') }] },
      'level 2, row 3, column 1',
    ],
    [snake, { levels: Array(51).fill(gardens[0]) }, 'from 1 to 50'],
  ])('names the fault: case %#', (game, parts, message) => {
    expect(() => fit(game, parts)).toThrow(message);
  });

  test('gives one id to one way of playing, whatever its name and colours', () => {
    const id = (parts) => fit(snake, parts).info.id;
    expect(id({ name: 'Blue', values: { snakeColor: '#0000ff' } })).toBe(id({}));
    const others = [
      {},
      { values: { foodScore: 7 } },
      { levels: gardens.slice(1) },
      { mode: 'classic' },
    ];
    expect(new Set(others.map(id)).size).toBe(others.length);
  });
});

describe('a link', () => {
  test('holds the version 1 file whole', () => {
    const file = JSON.parse(fixture('variant-file-v1.json'));
    for (const code of [
      codeOf(hangman, readVariant(file)),
      fixture('variant-named-v1.txt').split('=').at(-1),
    ]) {
      expect(openVariant(...hangman, code)).toMatchObject({
        info: { name: file.name, description: file.description, difficulty: 'Easy' },
        tuning: file.values,
        levels: file.levels,
      });
    }
  });

  test('keeps its levels when the game’s file changes, where a file without levels follows it', () => {
    const [game, playable] = snake;
    const released = playable.levels.released;
    const withFile = (levels) => [
      game,
      { ...playable, levels: { ...playable.levels, file: { version: 1, levels } } },
    ];
    const [before, after] = [withFile(released), withFile(released.slice(1))];
    const plain = variantOf(snake, {});
    expect(openVariant(...after, codeOf(before, plain)).levels).toEqual(released);
    expect(openVariant(...before, codeOf(after, plain)).levels).toEqual(released.slice(1));
    expect(fitVariant(...after, plain).levels).toEqual(released.slice(1));
  });

  test('has room for 50 mazes, and for 2,000 of the longest words and clues, as has a file', () => {
    const random = new Random('words');
    const text = (length) =>
      Array.from({ length }, () => random.pick(Array.from('abcdéfghij'))).join('');
    const words = Array.from({ length: 2000 }, () => ({ clue: text(120), words: [text(60)] }));
    const mazes = Array(50).fill(defaultLevels(...pacman, 'classic')[0]);
    for (const [game, levels] of [
      [pacman, mazes],
      [hangman, { deal: 'all', words }],
    ]) {
      const variant = variantOf(game, { mode: 'classic', levels });
      expect(openVariant(...game, codeOf(game, variant)).levels).toEqual(levels);
      expect(strToU8(variantFileText(variant)).length).toBeLessThan(1_000_000);
    }
  });

  test('stops unpacking at 1 MB', () => {
    expect(() => openVariant(...pong, sealed(' '.repeat(3_000_000)))).toThrow(
      'It holds more than 1 MB',
    );
  });
});

test('JSON nested 33,000 deep gets a short message in a link, a backup or a replay', () => {
  const deep = `${'['.repeat(33_000)}${']'.repeat(33_000)}`;
  expect(() => openVariant(...pong, sealed(`{"game":"pong","values":{"a":${deep}}}`))).toThrow(
    /^It is nested more than 20 levels deep\.$/,
  );
  expect(() => readBackup(`{"format":"gamebar-backup","progress":${deep}}`)).toThrow(
    'nested more than 20',
  );
  for (const part of ['tuning', 'levels', 'unknown']) {
    const header = JSON.stringify({ ...HEADER, [part]: 'deep' }).replace('"deep"', deep);
    const code = seal(packSections([strToU8(header), new Uint8Array(), new Uint8Array()]));
    expect(() => decodeReplay(code)).toThrow('not a run that GameBAR could have recorded');
  }
});
