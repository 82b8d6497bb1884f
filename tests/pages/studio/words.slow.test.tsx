import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openTuning } from './open-tuning';

const box = () => screen.getByLabelText('Words');
const set = (field, value) => fireEvent.change(field, { target: { value } });
const isHeldBack = () => screen.queryByText(/Confirm the word list as it was read/) !== null;

async function open() {
  const page = await openTuning('hangman', '?tab=levels');
  return { ...page, list: () => page.inspect().recording.setup.levels };
}

test('a plain list can be shared at once, and a table once it is confirmed', async () => {
  const page = await open();
  set(box(), 'кіт\nсобака');
  expect(isHeldBack()).toBe(false);
  expect(screen.getByLabelText('Alphabet')).toHaveDisplayValue('Ukrainian');
  expect(screen.queryByText(/Difficulty, by word length/)).toBeNull();

  set(box(), 'Fruit: apple, pear\nAnimals: yak');
  expect(isHeldBack()).toBe(true);
  await page.press('Swap sides');
  await page.press('Confirm the list');
  expect(isHeldBack()).toBe(false);
  expect(page.list().words).toEqual([
    { clue: 'Fruit', words: ['apple', 'pear'] },
    { clue: 'Animals', words: ['yak'] },
  ]);

  set(box(), 'ox\tbull\nhen\tbird');
  expect(isHeldBack()).toBe(true);
  expect(page.list().words[0]).toEqual({ clue: 'bull', words: ['ox'] });
});

test('the table’s headings, columns and cells change the list, and Undo takes a cell back', async () => {
  const page = await open();
  const text = 'front,kind,back\notter,noun,Swims\nrun,verb,Hurry';
  set(box(), text);
  fireEvent.click(screen.getByLabelText('Row 1 is a heading'));
  set(screen.getByLabelText('Column 2'), 'skip');
  set(screen.getByLabelText('Column 3'), 'clue');
  const cell = screen.getByLabelText('Row 3, column 3');
  set(cell, '"Go", fast: now');
  fireEvent.blur(cell);
  expect(page.list().words).toEqual([
    { clue: 'Swims', words: ['otter'] },
    { clue: '"Go", fast: now', words: ['run'] },
  ]);
  await page.press('Undo');
  expect(box()).toHaveValue(text);
});

test('a dropped file fills the box, and one that is not UTF-8 changes nothing', async () => {
  await open();
  const drop = (bytes, name) =>
    fireEvent.drop(box(), { dataTransfer: { files: [new File([bytes], name)] } });
  drop('Word,Clue\r\nniño,child', 'week.csv');
  await screen.findByText('1 word to play.');
  drop(Uint8Array.of(110, 105, 0xf1, 111), 'old.csv');
  await screen.findByText(/old\.csv is not UTF-8 text/);
  expect(box()).toHaveValue('Word,Clue\nniño,child');
});

test('keys in a long list reach the game together, at the latest when the box is left', async () => {
  const page = await open();
  await page.press('Edit the game’s own list');
  set(box(), `${box().value}s`);
  expect(page.list()).toBeUndefined();
  fireEvent.blur(box());
  expect(page.list().words.at(-1).clue).toMatch(/s$/);
});
