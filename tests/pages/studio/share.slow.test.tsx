import { screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { findGame } from '#lib/games.ts';
import { makeVariant } from '#variants/format.ts';
import { openVariant, variantFragment } from '#variants/link.ts';
import { giveValues, openTuning } from './open-tuning';
import { fixture } from './support';

const keptNames = () =>
  JSON.parse(localStorage.getItem('gamebar_variants')).variants.map(({ name }) => name);

test('released edits are read, and released presets are loaded, added to and deleted', async () => {
  localStorage.setItem('gamebar_tuning', fixture('store-v1.json'));
  const page = await openTuning('flappy-bird', '?tab=share');
  expect(page.values()).toMatchObject({ gravity: 0.6, skyColor: '#102030' });
  expect(screen.queryByText('Quick')).toBeNull();
  await page.press('Keep in My variants');
  expect(screen.getByText(/^Give the variant a name first/)).toBeVisible();
  await page.user.type(screen.getByLabelText('Name'), 'Dusk');
  await page.press('Keep in My variants');
  await page.press('Load Moon');
  expect(page.values()).toMatchObject({ gravity: 0.3, jump: -6, skyColor: '#58b7e6' });
  expect(screen.getByLabelText('Name')).toHaveValue('Moon');
  await page.press('Load Dusk');
  expect(page.values()).toMatchObject({ gravity: 0.6, jump: -8, skyColor: '#102030' });
  await page.press('Delete Moon');
  expect(keptNames()).toEqual(['Dusk', 'Quick']);
});

test('the options and the name outlast a reload and a change of mode, and go in the link', async () => {
  const first = await openTuning('pong', '?mode=deluxe&tab=run');
  await first.user.selectOptions(screen.getByLabelText('Opponent'), 'hard');
  await first.press('Share');
  expect(first.url()).toBe('/tune/pong?mode=deluxe&tab=share');
  await first.user.type(screen.getByLabelText('Name'), '<b>Duel</b>');
  await first.press('Classic');
  expect(screen.getByLabelText('Name')).toHaveValue('');
  first.unmount();

  const page = await openTuning('pong', '?mode=deluxe&tab=share');
  expect(page.inspect().recording.setup.options.opponent).toBe('hard');
  const { hash } = screen.getByText('Play the variant');
  expect(openVariant(findGame('pong'), await giveValues('pong'), hash.split('=')[1])).toMatchObject(
    {
      mode: 'deluxe',
      options: { opponent: 'hard' },
      info: { name: '<b>Duel</b>' },
    },
  );
});

test('stored details of version 1 are read, and Undo brings them back from under a variant', async () => {
  localStorage.setItem('gamebar_studio', fixture('studio-v1.json'));
  const gift = { name: 'Gift', options: { opponent: 'easy' } };
  const link = variantFragment(findGame('pong'), makeVariant(findGame('pong'), 'deluxe', gift));
  const page = await openTuning('pong', `?mode=deluxe${link}`);
  const shown = () =>
    ['Name', 'Description', 'Difficulty', 'Opponent'].map(
      (label) => screen.getByLabelText(label).value,
    );
  await waitFor(() => expect(shown()).toEqual(['Gift', '', '', 'easy']));
  await page.press('Undo');
  expect(shown()).toEqual(['Duel', 'No mercy', 'Hard', 'hard']);
  expect(JSON.parse(localStorage.gamebar_studio)).toEqual(JSON.parse(fixture('studio-v1.json')));
});

test('a word list is imported, played and shared, and its long link comes with a file', async () => {
  const page = await openTuning('hangman', '?tab=share');
  const file = JSON.parse(fixture('variant-file-v1.json'));
  async function upload(contents, name) {
    await page.user.upload(
      screen.getByLabelText('Tuning file'),
      new File([JSON.stringify(contents)], name),
    );
    await screen.findByText(new RegExp(`^Imported ${name}`));
  }
  await upload(file, 'short.json');
  expect(page.inspect().recording.setup.levels).toEqual(file.levels);
  expect(screen.queryByText(/some chat apps cut/)).toBeNull();
  const { released } = (await giveValues('hangman')).levels;
  await upload({ ...file, levels: { ...released, deal: 'all' } }, 'long.json');
  expect(screen.getByText(/some chat apps cut/)).toBeVisible();
  expect(screen.getByText('Save as File')).toBeVisible();
});

describe('a variant that arrives for remixing', () => {
  const game = findGame('flappy-bird');
  const linkTo = (mode, values) =>
    variantFragment(game, makeVariant(game, mode, { name: 'Gift', values }));

  test('opens in its own mode, and leaves the address', async () => {
    const page = await openTuning('flappy-bird', linkTo('deluxe', { speed: 3 }));
    await waitFor(() => expect(page.url()).toBe('/tune/flappy-bird?mode=deluxe'));
    expect(screen.getByLabelText('Pipes: Speed')).toHaveValue('3');
    expect(screen.getByLabelText('Name')).toHaveValue('Gift');
  });

  test('replaces edits only after asking, and can keep them first', async () => {
    const edits = { 'flappy-bird/classic': { gap: 200 } };
    localStorage.setItem('gamebar_tuning', JSON.stringify({ version: 1, edits }));
    const page = await openTuning('flappy-bird', linkTo('classic', { speed: 3 }));
    await screen.findByText('Replace your edits?');
    expect(page.values()).toMatchObject({ gap: 200, speed: 2 });
    await page.press('Keep them in My variants first');
    expect(page.values()).toMatchObject({ gap: 150, speed: 3 });
    await page.press('Load Untitled');
    expect(page.values()).toMatchObject({ gap: 200, speed: 2 });
  });

  test.each([
    [linkTo('classic', { speed: 99 }), /speed is 99, but/],
    ['?variant=nothing', /Flappy Bird has no variant "nothing"/],
  ])('says what is wrong with it: case %#', async (address, message) => {
    const page = await openTuning('flappy-bird', address);
    await screen.findByText(message);
    expect(page.values().speed).toBe(2);
  });
});
