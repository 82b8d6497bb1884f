import { expect, test } from 'vitest';
import brick from '../../../scenes/brick-breaker/levels';
import hangman from '../../../scenes/hangman/levels';
import { readLevels } from '#kit/levels/check.ts';
import { levelsFileText, readLevelsFile } from '#kit/levels/file.ts';
import { hashText } from '#kit/run/random.ts';
import pacman from '../../../scenes/pacman/levels';
import snake from '../../../scenes/snake/levels';

/** A new level with each [row, column, marks] written over it, counted from 1. */
function drawn(spec, ...strokes) {
  const rows = [...spec.blank];
  for (const [row, column, marks] of strokes) {
    const old = rows[row - 1];
    rows[row - 1] = old.slice(0, column - 1) + marks + old.slice(column - 1 + marks.length);
  }
  return { name: 'Test', rows };
}
const box = (inside) => [
  [3, 3, '###'],
  [4, 3, `#${inside}#`],
  [5, 3, '###'],
];

test.each([
  ['brick-breaker', brick, '50ffd657'],
  ['hangman', hangman, 'bc63b783'],
  ['pacman', pacman, 'ad93ecb6'],
  ['snake', snake, '9d7638fd'],
])(
  'the released levels of %s never change, since old links are played on them',
  (id, spec, hash) => {
    expect(hashText(JSON.stringify(spec.released)).toString(16)).toBe(hash);
    const saved = JSON.parse(levelsFileText(spec.released));
    expect(JSON.stringify(readLevelsFile(id, spec, saved))).toBe(JSON.stringify(spec.released));
  },
);

test.each([
  ['row 4, column 4: An unreachable dot', pacman, box('.')],
  ['row 4, column 4: A sealed area', pacman, box(' ')],
  ['row 2, column 2: A dead end', pacman, [[2, 3, '#']]],
  ['row 4, column 4: The start is blocked', pacman, [[16, 10, '.'], ...box('S')]],
  [
    'row 8, column 10: The start is blocked',
    pacman,
    [
      [16, 10, '.'],
      [8, 10, 'S'],
    ],
  ],
  ['row 16, column 10: A level has one start', pacman, [[2, 2, 'S']]],
  ['The maze has no start', pacman, [[16, 10, '.']]],
  ['The maze has no den door', pacman, [[9, 10, '#']]],
  ['row 9, column 10: The door needs', pacman, [[8, 10, '#']]],
  ['row 10, column 8: The den needs a wall', pacman, [[10, 7, '.']]],
  ['row 10, column 8: This part of the den', pacman, [[10, 9, '#']]],
  ['row 1, column 5: The edge must be wall', pacman, [[1, 5, '..']]],
  ['row 5, column 1: A tunnel needs its other end', pacman, [[5, 1, 't']]],
  [
    'row 4, column 2: This is unreachable when',
    pacman,
    [
      [3, 2, '##'],
      [4, 1, 't.#'],
      [5, 2, '##'],
      [4, 19, 't'],
    ],
  ],
  ['row 4, column 4: A sealed area', snake, box('.')],
  ['row 1, column 1: A dead end', snake, [[1, 2, '#']]],
  [
    'row 11, column 11: The start is blocked',
    snake,
    [
      [10, 11, '#'],
      [11, 10, '#S#'],
    ],
  ],
  ['The wall is empty', brick, []],
  ['row 3, column 7: "x" is an unknown tile', brick, [[3, 7, 'x']]],
  ['row 2, column 11: The row has 11 cells', brick, [[2, 11, '#']]],
])('names the file and the place of "%s"', (message, spec, strokes) => {
  const levels = [spec.released[0], drawn(spec, ...strokes)];
  const place = message.startsWith('row') ? 'level 2, ' : 'level 2: ';
  expect(() => readLevelsFile('game', spec, { version: 1, levels })).toThrow(
    `scenes/game/levels.json: ${place}${message}`,
  );
});

test('an open edge is a way out of a dead end', () => {
  const level = { ...drawn(snake, [1, 2, '#']), toggles: ['wrapX'] };
  expect(readLevels(snake, [level, drawn(snake)])).toHaveLength(2);
});

test.each([
  [[], 'There are 0 levels'],
  [{}, 'must be a list'],
  [[null], 'level 1: It is null'],
  [[{ rows: snake.blank.slice(1) }], 'level 1, row 20, column 1: It has 19 rows'],
  [[{ rows: snake.blank, toggles: ['wrap'] }], 'any of wrapX, wrapY'],
  [[{ rows: snake.blank, name: 'x'.repeat(31) }], 'at most 30 characters'],
  [[{ map: snake.blank }], 'It has "map"'],
  [Array(51).fill({ rows: snake.blank }), 'level 51: There are 51 levels'],
])('refuses a malformed list: %#', (json, message) => {
  expect(() => readLevels(snake, json)).toThrow(message);
});

test('takes 50 levels and 2,000 words, and names a word that cannot be played', () => {
  const words = (count) =>
    Array.from({ length: count }, (_, index) =>
      String(index).replace(/\d/g, (n) => 'abcdefghij'[n]),
    );
  expect(readLevels(pacman, Array(50).fill(drawn(pacman)))).toHaveLength(50);
  expect(readLevels(hangman, words(2000)).words).toHaveLength(2000);
  expect(() => readLevels(hangman, words(2001))).toThrow('2,001 words');
  expect(() => readLevelsFile('hangman', hangman, { version: 1, words: ['cat', 'R2D2'] })).toThrow(
    'scenes/hangman/words.json: Word 2, “R2D2” cannot be played: “2” is not a letter',
  );
});
