import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { designStore } from '#variants/design-store.ts';
import { openTuning } from './open-tuning';
import { fixture } from './support';

const KEY = 'gamebar_levels';
const names = () => designStore.list[0].levels.map(({ name }) => name);
const checks = () => screen.getByLabelText('Checks').textContent;

async function open(id, query = '') {
  localStorage.setItem(KEY, fixture('levels-v1.json'));
  return openTuning(id, `?tab=levels${query}`);
}

test('a stored draft opens unfinished, is mended by keys, and only then reaches the game', async () => {
  const page = await open('brick-breaker', '&mode=deluxe');
  const playing = () => page.inspect().recording.setup;
  await page.press('Play this level');
  expect([playing().level, playing().levels[0].name]).toEqual([1, 'Bar']);

  await page.press('2. Unfinished, has problems');
  expect(checks()).toContain('The wall is empty');
  act(() => screen.getByLabelText('Level: Unfinished').focus());
  await page.user.keyboard('{ArrowDown}4 {Shift>}{ArrowRight}{ArrowRight}{/Shift}{Delete}');
  expect(checks()).toContain('passes');
  expect(playing().levels[1].rows[1]).toBe('22........');
  expect(playing().level).toBeUndefined();

  await page.press('Undo');
  expect(designStore.list[0].levels[1].rows[1]).toBe('222.......');
  await page.press('Reset all');
  expect(designStore.list[0].levels).toBeUndefined();
});

test('levels are copied, renamed, moved and deleted, and follow another tab', async () => {
  const page = await open('brick-breaker', '&mode=deluxe');
  await page.press('Copy level');
  await page.press('Move later');
  expect(names()).toEqual(['Bar', 'Unfinished', 'Bar 2']);
  await page.user.tripleClick(screen.getByLabelText('Level name'));
  await page.user.keyboard('<b>Last{Enter}');
  await page.press('1. Bar');
  await page.press('Delete level');
  expect(names()).toEqual(['Unfinished', '<b>Last']);

  const [design] = designStore.list;
  const levels = JSON.parse(fixture('levels-v1.json')).drafts['brick-breaker'];
  designStore.edit({ ...design, levels }, design.id);
  await act(() => designStore.save());
  expect(screen.getByLabelText('2. Unfinished, has problems')).toBeChecked();

  // As in Safari, where a tap leaves the focus in the box.
  await page.user.type(screen.getByLabelText('Level name'), 'Late', {
    initialSelectionStart: 0,
    initialSelectionEnd: 10,
  });
  fireEvent.click(screen.getByLabelText('1. Bar'));
  expect(screen.getByLabelText('Level name')).toHaveValue('Bar');
  expect(screen.getByLabelText('2. Late, has problems')).not.toBeChecked();
});

test('the Words box keeps what cannot be played through a reload, Reset all and Undo', async () => {
  const first = await open('hangman');
  const typed = '1. Otter\n2. R2D2';
  fireEvent.change(screen.getByLabelText('Words'), { target: { value: typed } });
  first.unmount();
  const page = await openTuning('hangman', '?tab=levels');
  expect(screen.getByLabelText('Words')).toHaveValue(typed);
  await page.press('Reset all');
  expect(screen.queryByText(/R2D2/)).toBeNull();
  await page.press('Undo');
  expect(screen.getByText(/^“R2D2” cannot be played/)).toBeVisible();
  expect(designStore.list[0].levels.words).toEqual(['otter']);
});

test('the Words box refuses a list past its limit, and keeps the last good one', async () => {
  const page = await open('hangman');
  const box = screen.getByLabelText('Words');
  expect(box).toHaveValue('ox\nice cream: A cold treat');
  const many = Array.from({ length: 2001 }, (_, n) =>
    String(n).replace(/\d/g, (d) => 'abcdefghij'[d]),
  );
  fireEvent.change(box, { target: { value: many.join('\n') } });
  expect(screen.getByText(/has 2,001 words, but it must have from 1 to 2,000/)).toBeVisible();
  expect(page.inspect().recording.setup.levels).toEqual(designStore.list[0].levels);
  expect(designStore.list[0].levels.words).toHaveLength(2);

  fireEvent.change(box, { target: { value: '' } });
  await page.press('Edit the game’s own list');
  fireEvent.change(box, { target: { value: `${box.value}\nzeppelin` } });
  expect(designStore.list[0].levels.deal).toBe('sample');
  fireEvent.change(box, { target: { value: 'tiger, zebra' } });
  expect(designStore.list[0].levels).toEqual({
    deal: 'all',
    afterMiss: 'continue',
    words: ['tiger', 'zebra'],
  });
});
