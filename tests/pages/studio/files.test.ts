import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { levelsFileText } from '#kit/levels/file.ts';
import { checkTuning } from '#kit/tuning/check.ts';
import { parseJsonText } from '#lib/json-text.ts';
import { checkTuningText, withValues } from '../../../scripts/tuning/file-text';
import { findGame } from '#lib/games.ts';
import { readImport } from '#pages/studio/share/read-import.ts';
import { variantFileText } from '#variants/format.ts';
import { defaults, fixture, flappyText, subject } from './support';

const { schema } = subject;
const problemIn = (text) => checkTuningText('flappy-bird', schema, text).problem;
const edited = (from, to) => flappyText.replace(from, to);

describe('a tuning.json', () => {
  test.each([
    ['"gravity": 0.5', '"gravity": 9', 'classic.gravity is 9, but it must be a number from 0.1 to'],
    ['"gravity": 0.5', '"gravity": "high"', 'classic.gravity is "high", but it must be a number'],
    ['"gravity": 0.5', '"gravty": 0.5', 'classic has no such value. Did you mean gravity?'],
    ['"gap": 150', '"gap": 70', 'classic.gap is 70, but with this gravity'],
    ['"sway": 30', '"sway": -1', 'deluxe.sway is -1, but'],
    ['"#58b7e6"', '"blue"', 'palette.skyColor is "blue", but it must be a colour'],
    ['"palette"', '"pallete"', 'Did you mean palette?'],
    ['"deluxe": {', '"classic": {', 'classic is given twice, on lines 3 and 19'],
    ['"jump": -8', '"gravity": 1', 'classic.gravity is given twice, on lines 4 and 5'],
    ['0.5,', '0,5,', 'line 4 is not valid JSON: "gravity": 0,5, — Write decimals with a point'],
    ['0.5,', '0.5', 'line 4 is not valid JSON: "gravity": 0.5 — A comma is missing'],
    ['0.5,', '0.5, // heavier', 'JSON has no comments'],
    ['1200', '1200,', 'line 17 is not valid JSON: "endDelay": 1200, — Remove the comma'],
    ['"jump"', 'jump', 'line 5 is not valid JSON: jump: -8, — Names and colours need'],
    ['"#58b7e6"', '#58b7e6', 'Names and colours need double quotes'],
    ['0.5', 'NaN', 'Write an ordinary number'],
    ['{', '```json\n{', 'Remove the lines of backticks'],
    [flappyText, '', 'it is empty'],
  ])('is refused by name: case %#', (from, to, message) => {
    const problem = problemIn(edited(from, to));
    expect(problem).toContain(message);
    expect(problem).toMatch(/^scenes\/flappy-bird\/tuning\.json: /);
  });

  test('has a fault that both modes share reported once', () => {
    expect(problemIn(edited('"#58b7e6"', '7')).split('\n')).toHaveLength(1);
  });

  test.each([
    ['PIPE_WIDTH', 'Did you mean pipeWidth?'],
    ['skyColour', 'Did you mean skyColor?'],
    ['sway', 'only deluxe has that value.'],
    ['banana', 'It has: gravity, jump,'],
    ['__proto__', 'classic has no such value'],
  ])('explains the unknown name %s', (name, help) => {
    const { problems } = checkTuning(schema, 'classic', { [name]: 1 }, defaults);
    expect(problems[0].message).toContain(help);
  });

  test('parses as JSON.parse does, whatever the JSON', () => {
    const agrees = fc.property(fc.json(), (text) => {
      expect(parseJsonText(text)).toEqual(JSON.parse(text));
    });
    fc.assert(agrees, { seed: 1, numRuns: 300 });
    expect(parseJsonText('{"a.b": 1, "a": {"b": 2}}')).toEqual({ 'a.b': 1, a: { b: 2 } });
  });
});

describe('saving', () => {
  const save = (text, mode, values) => withValues('flappy-bird', schema, text, { mode, values });

  test('changes only the characters of the changed values, and keeps a BOM and CRLF', () => {
    const windows = `\uFEFF${edited('"jump": -8', '"jump":\t-8.0').replaceAll('\n', '\r\n')}`;
    expect(save(windows, 'classic', { gravity: 0.625, jump: -8, skyColor: '#000000' })).toBe(
      windows.replace('0.5', '0.625').replace('#58b7e6', '#000000'),
    );
  });

  test('changes the named mode alone', () => {
    const saved = JSON.parse(save(flappyText, 'deluxe', { gravity: 0.6 }));
    expect([saved.classic.gravity, saved.deluxe.gravity]).toEqual([0.5, 0.6]);
  });
});

describe('importing', () => {
  const data = { schema, tuningFile: JSON.parse(flappyText) };
  const take = (contents) =>
    readImport(findGame('flappy-bird'), data, 'classic', new File([contents], 'mine.json'));
  const read = async (contents) => (await take(contents)).variant.values;
  const exported = fixture('export-v1.json');

  test('reads version 1, and what it writes', async () => {
    const values = await read(exported);
    expect(values).toMatchObject({ gravity: 0.65, jump: -8, skyColor: '#102030' });
    expect(await read(variantFileText((await take(exported)).variant))).toEqual(values);
  });

  test.each([
    ['some bare values', '{"gravity": 0.6}'],
    ['some values in an export', '{"format": "gamebar-tuning", "values": {"gravity": 0.6}}'],
    ['a tuning.json', edited('0.5', '0.6')],
    ['a BOM and CRLF', '\uFEFF{\r\n"gravity": 0.6\r\n}\r\n'],
    ['UTF-16', Buffer.from('\uFEFF{"gravity": 0.6}', 'utf16le')],
  ])('reads %s, and fills in from the defaults', async (_, contents) => {
    expect(await read(contents)).toMatchObject({ gravity: 0.6, gap: 150, skyColor: '#58b7e6' });
  });

  test.each([
    [
      exported.replace('flappy-bird', 'snake'),
      'game is "snake", but here it must be "flappy-bird"',
    ],
    ['{ "mode": "deluxe", "levels": [] }', 'mode is "deluxe", but here it must be "classic"'],
    [exported.replace('"version": 1', '"version": 3'), 'it was made by a newer GameBAR'],
    ['{"gravty": 0.6}', 'gravty is 0.6, but classic has no such value. Did you mean gravity?'],
    ['{"gap": 70}', 'gap is 70, but with this gravity'],
    ['[1]', 'it holds [1], but must hold an object'],
    [' '.repeat(1_000_001), 'it is over 1 MB'],
    [`${'{"a":'.repeat(33_000)}1${'}'.repeat(33_000)}`, 'it is nested more than 20 levels deep.'],
    ['{"gravity": {"value": 1}}', 'gravity is {"value":1}, but it must be a number, a colour'],
  ])('names the file and the fault: case %#', async (contents, message) => {
    await expect(read(contents)).rejects.toThrow(`mine.json: ${message}`);
  });

  test('counts 15,000 unknown names, and lists a few', async () => {
    const names = Array.from({ length: 15_000 }, (_, index) => [`k${index}`, 1]);
    const { message } = await read(JSON.stringify(Object.fromEntries(names))).catch(
      (error) => error,
    );
    expect(message).toContain('15000 names are unknown in all');
    expect(message.match(/It has: /g)).toHaveLength(1);
    expect(message.length).toBeLessThan(1500);
  });
});

test.each([
  ['snake', 'deluxe'],
  ['hangman', 'classic'],
])('the level file of %s is imported as its levels', async (id, mode) => {
  const { default: playable } = await findGame(id).load();
  const { released } = playable.levels;
  const levels = released.words ? { deal: 'all', words: ['ox'] } : released.slice(0, 1);
  const file = new File([levelsFileText(levels)], 'mine.json');
  expect((await readImport(findGame(id), playable, mode, file)).change.levels).toEqual(levels);
});
