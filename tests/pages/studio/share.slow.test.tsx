import { act, screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { findGame } from '#lib/games.ts';
import { titleOf } from '#variants/design.ts';
import { designStore } from '#variants/design-store.ts';
import { makeVariant } from '#variants/format.ts';
import { openVariant, variantFragment } from '#variants/link.ts';
import { frames } from '../play/open-game';
import { giveValues, openTuning } from './open-tuning';
import { fixture } from './support';

const keptNames = () => designStore.list.map(titleOf);
const shows = (name) =>
  waitFor(async () => {
    await act(() => frames.settle());
    expect(screen.getByLabelText('Name')).toHaveValue(name);
  });

test('a released draft opens, and the other designs are opened, made and deleted', async () => {
  localStorage.setItem('gamebar_tuning', fixture('store-v1.json'));
  const page = await openTuning('flappy-bird', '?tab=share');
  expect(page.values()).toMatchObject({ gravity: 0.6, skyColor: '#102030' });
  expect(screen.queryByText('Quick')).toBeNull();
  await page.user.type(screen.getByLabelText('Name'), 'Dusk');
  await page.user.click(await screen.findByLabelText('Open Moon'));
  await shows('Moon');
  expect(page.values()).toMatchObject({ gravity: 0.3, jump: -6, skyColor: '#58b7e6' });
  await page.user.click(await screen.findByLabelText('More for Moon'));
  await page.press('Delete');
  await shows('');
  await page.user.click(await screen.findByLabelText('Open Dusk'));
  await shows('Dusk');
  expect(page.values()).toMatchObject({ gravity: 0.6, jump: -8, skyColor: '#102030' });
  await page.press('New variant');
  await shows('');
  expect(page.values().gravity).toBe(0.5);
  expect(keptNames()).toEqual(['Dusk', 'Quick']);
});

test('a game’s own files add to the open design, which Reset all in the other mode leaves', async () => {
  const page = await openTuning('pacman', '?mode=deluxe&tab=share');
  const { tuningFile, levels: spec } = await giveValues('pacman');
  const levels = [{ ...spec.released[0], name: 'Mine' }];
  const tuning = { ...tuningFile, deluxe: { ...tuningFile.deluxe, endDelay: 700 } };
  for (const [name, json] of Object.entries({ levels: { version: 1, levels }, tuning })) {
    const file = new File([JSON.stringify(json)], `${name}.json`);
    await page.user.upload(screen.getByLabelText('Tuning file'), file);
    await screen.findByText(`Imported ${name}.json into this variant.`);
  }
  const [design] = designStore.list;
  expect(design).toMatchObject({ levels, values: { endDelay: 700 } });
  await page.press('Classic');
  await page.user.type(await screen.findByLabelText('Name'), 'x');
  await page.press('Reset all');
  expect(designStore.list.map(({ details }) => details.name)).toEqual(['', 'x', '']);
  expect(designStore.list.at(-1)).toEqual(design);
});

test('the options and the name outlast a reload and a change of mode, and go in the link', async () => {
  const first = await openTuning('pong', '?mode=deluxe&tab=run');
  await first.user.selectOptions(screen.getByLabelText('Opponent'), 'hard');
  await first.press('Share');
  await waitFor(() =>
    expect(first.url()).toBe(`/tune/pong?mode=deluxe&tab=share&design=${designStore.list[0].id}`),
  );
  await first.user.type(screen.getByLabelText('Name'), '<b>Duel</b>');
  await first.press('Classic');
  await shows('');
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

test('stored details of version 1 are read, and a remix leaves them as they are', async () => {
  localStorage.setItem('gamebar_studio', fixture('studio-v1.json'));
  const gift = { name: 'Gift', options: { opponent: 'easy' } };
  const link = variantFragment(findGame('pong'), makeVariant(findGame('pong'), 'deluxe', gift));
  const page = await openTuning('pong', `?mode=deluxe${link}`);
  const shown = () =>
    ['Name', 'Description', 'Difficulty', 'Opponent'].map(
      (label) => screen.getByLabelText(label).value,
    );
  await waitFor(() => expect(shown()).toEqual(['Gift', '', '', 'easy']));
  await page.press('Share');
  await page.user.click(await screen.findByLabelText('Open Duel'));
  await shows('Duel');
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
    await shows(contents.name);
  }
  await upload({ ...file, name: 'Short' }, 'short.json');
  expect(page.inspect().recording.setup.levels).toEqual(file.levels);
  expect(screen.queryByText(/some chat apps cut/)).toBeNull();
  const { released } = (await giveValues('hangman')).levels;
  await upload({ ...file, name: 'Long', levels: { ...released, deal: 'all' } }, 'long.json');
  expect(screen.getByText(/some chat apps cut/)).toBeVisible();
  expect(screen.getByText('Save as File')).toBeVisible();
  expect(keptNames()).toEqual(['Long', 'Short']);
});

describe('a variant that arrives for remixing', () => {
  const game = findGame('flappy-bird');
  const linkTo = (mode, values) =>
    variantFragment(game, makeVariant(game, mode, { name: 'Gift', values }));

  test('opens in its own mode, and leaves the address', async () => {
    const page = await openTuning('flappy-bird', linkTo('deluxe', { speed: 3 }));
    await shows('Gift');
    expect(page.url()).toBe(`/tune/flappy-bird?mode=deluxe&design=${designStore.list[0].id}`);
    expect(keptNames()).toEqual(['Gift']);
    expect(screen.getByLabelText('Pipes: Speed')).toHaveValue('3');
    expect(screen.getByLabelText('Name')).toHaveValue('Gift');
  });

  test('replaces nothing', async () => {
    const edits = { 'flappy-bird/classic': { gap: 200 } };
    localStorage.setItem('gamebar_tuning', JSON.stringify({ version: 1, edits }));
    const page = await openTuning('flappy-bird', linkTo('classic', { speed: 3 }));
    await shows('Gift');
    expect(page.values()).toMatchObject({ gap: 150, speed: 3 });
    await page.press('Share');
    await page.user.click(await screen.findByLabelText('Open Untitled'));
    await shows('');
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
