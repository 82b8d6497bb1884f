import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { findGame } from '#lib/games.ts';
import { tunableValues } from '#kit/tuning/schema.ts';
import { makeVariant } from '#variants/format.ts';
import { openVariant, variantFragment } from '#variants/link.ts';
import { loadGame, MODES_UNDER_TEST } from '../../harness/games';
import { renderApp } from '../../harness/render';
import { openGame } from './open-game';
import { giveValues } from '../studio/open-tuning';
import { defaults, fixture } from '../studio/support';

const link = fixture('variant-v1.txt').trim();
const entry = findGame('flappy-bird');
const fragmentOf = (game, mode, values) =>
  variantFragment(game, makeVariant(game, mode, { values }));
const codeOf = (text) => text.split('#variant=')[1];

test('a version 1 link plays its own values after the defaults change, labelled and unpaid', async () => {
  await giveValues('flappy-bird', (file) => ({ ...file, classic: { ...file.classic, speed: 3 } }));
  localStorage.setItem('gamebar_user', fixture('../account/user.json'));
  const game = await openGame(link);
  const user = JSON.parse(localStorage.getItem('gamebar_user'));
  expect(game.inspect().recording.setup.tuning).toMatchObject({ gravity: 0.65, speed: 2 });
  expect(screen.getByText('Tuned variant · Classic')).toBeVisible();

  await game.user.click(screen.getByText('Start Game'));
  await game.user.keyboard(' ');
  expect(within(await game.finish()).getByText('Tuned variant · Classic')).toBeVisible();
  expect(JSON.parse(localStorage.getItem('gamebar_user'))).toEqual({
    ...user,
    gamesPlayed: user.gamesPlayed + 1,
  });
});

test('a link that was cut short says so, and offers the standard game', async () => {
  const { user, url } = renderApp(link.slice(0, -20));
  expect(await screen.findByText(/damaged or was cut short/)).toBeVisible();
  expect(screen.queryByText('Start Game')).toBeNull();
  await user.click(screen.getByText('Play the standard game'));
  expect(url()).toBe('/games/flappy-bird');
  expect(screen.queryByText(/cut short/)).toBeNull();
});

test.each([
  [codeOf(link).replace('v1.', 'v3.'), 'newer GameBAR'],
  ['', 'damaged'],
  [codeOf(fragmentOf({ ...entry, id: 'snake' }, 'classic', defaults)), 'game is "snake"'],
  [codeOf(fragmentOf(entry, 'classic', { ...defaults, gravity: 9 })), 'gravity is 9, but'],
])('a bad link is refused with its cause: case %#', async (code, message) => {
  const playable = await giveValues('flappy-bird');
  expect(() => openVariant(findGame('flappy-bird'), playable, code)).toThrow(message);
});

test.each(MODES_UNDER_TEST)(
  '%s, %s, fits a chat message and comes back whole',
  async (id, mode) => {
    const { entry, playable, values } = await loadGame(id);
    const fragment = fragmentOf(entry, mode, tunableValues(playable.schema, mode, values(mode)));
    expect(fragment.length).toBeLessThan(1800);
    const { tuning } = openVariant(entry, await giveValues(id), `${codeOf(fragment)}).`);
    expect(tuning).toEqual(values(mode));
  },
);
