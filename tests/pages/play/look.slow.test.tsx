import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { savedProgress } from '#account/storage/accounts.ts';
import { forgetRun, visitRuns } from '#account/visit.ts';
import { openLook } from '#game/run/open-look.ts';
import { SITE_RESOLVER } from '#game/run/site-resolver.ts';
import { findGame } from '#lib/games.ts';
import { keepVisit } from '#pages/auth/keep-visit.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { REPLAY_PICTURE_ROOM } from '#runs/replay/limits.ts';
import { designStore } from '#variants/design-store.ts';
import { makeVariant } from '#variants/format.ts';
import { fitLook } from '#variants/left-out.ts';
import { variantPath } from '#variants/link.ts';
import { keepVariant } from '#variants/my-variants.ts';
import { readShippedVariant } from '#variants/shipped-file.ts';
import { loadGame } from '../../harness/games';
import { renderApp } from '../../harness/render';
import { photo } from '../../variants/look-support';
import {
  begin,
  code,
  finish,
  open,
  page,
  press,
  reaches,
  saved,
  signUpAda,
} from '../replay/page-support';

const snake = findGame('snake');
const letter = (text) => ({ kind: 'letter', text, color: 4 });
const variantWith = (name, fruit) =>
  makeVariant(snake, 'classic', {
    name,
    author: '<i>Sam</i>',
    objective: 'Eat the alphabet.',
    look: { pictures: { fruit } },
  });
const pathOf = (...parts) => variantPath(snake, variantWith(...parts));
const heading = () => screen.getByRole('heading', { level: 1 });
const LEFT_OUT = /imported pictures did not fit/;

async function sharedReplay() {
  await begin();
  await finish();
  fireEvent.click(await screen.findByTitle('Challenge a Friend'));
  return (await screen.findByLabelText('Link')).value.split('#')[1];
}

test('a variant has its own heading, title, author and objective, and so has its replay', async () => {
  const app = await open(pathOf('Alphabet <Soup>', letter('A')));
  expect(heading()).toHaveTextContent(/^Alphabet <Soup>$/);
  expect(heading().nextSibling).toHaveTextContent('Made from Snake · Classic');
  expect(document.title).toBe('Alphabet <Soup> · GameBAR');
  expect(page()).toHaveTextContent('By <i>Sam</i>');
  expect(screen.getByText('How to Play').closest('section')).toHaveTextContent('Eat the alphabet.');

  const replay = await sharedReplay();
  expect(decodeReplay(replay).look).toEqual({ pictures: { fruit: letter('A') } });
  app.unmount();
  await open(`/replay#${replay}`, 'playing');
  await screen.findByText('Verified');
  expect(heading()).toHaveTextContent('Alphabet <Soup>');
  await press('Beat this run');
  await reaches('menu');
  fireEvent.click(await screen.findByText('Keep in My variants'));
  await waitFor(() =>
    expect(designStore.list[0]?.details.look.pictures.fruit).toEqual(letter('A')),
  );
});

test('Jump back in shows a variant under its own title and picture', async () => {
  const app = await open(pathOf('Alphabet', { kind: 'drawing', rows: ['4'] }));
  await begin();
  await finish();
  app.unmount();
  renderApp('/');
  const tile = (await screen.findByRole('heading', { name: 'Alphabet' })).closest('a');
  expect(tile).toHaveTextContent('Snake · Classic');
  await waitFor(() =>
    expect(decodeURIComponent(tile.querySelector('img').src)).toContain('#e5383b'),
  );
});

test('a visitor’s stars on a link’s level come along at sign-in', async () => {
  visitRuns().forEach(forgetRun);
  const levels = ['k1', 'k2'].map((id) => ({ id, name: id, goal: { seconds: 1 } }));
  await open(variantPath(snake, makeVariant(snake, 'classic', { levels })));
  await begin();
  await finish();
  await waitFor(() => expect(visitRuns()).toHaveLength(1));
  act(() => signUpAda());
  const email = 'ada@example.com';
  act(() => keepVisit(email));
  expect(Object.entries(savedProgress(email).levelStars)).toContainEqual([
    expect.stringMatching(/level:k1$/),
    7,
  ]);
});

test('Easy keeps its game’s heading', async () => {
  await open('/games/snake?variant=easy');
  expect(heading()).toHaveTextContent('Snake');
});

test('a link that differs only in look replaces the one being played, whose run can go on', async () => {
  const app = await open(pathOf('One', letter('1')));
  await begin();
  app.navigate(pathOf('Two', letter('2')));
  await reaches('menu');
  expect(heading()).toHaveTextContent('Two');
  await press('Continue');
  await reaches('paused');
  expect(heading()).toHaveTextContent('One');
  await waitFor(() => expect(app.url()).toBe(pathOf('One', letter('1'))));
});

test('a photograph stays out of local storage and of the replay, which says so', async () => {
  const app = await open(pathOf('Photo', photo(1)));
  await begin();
  expect(saved('').record.variant.name).toBe('Photo');
  expect(Object.values(localStorage).join('').length).toBeLessThan(5000);
  await finish();
  fireEvent.click(await screen.findByTitle('Challenge a Friend'));
  const link = await screen.findByLabelText('Link');
  expect(link.value.length).toBeLessThan(2000);
  expect(link.closest('dialog')).toHaveTextContent('imported pictures do not fit in a replay');
  const replay = `/replay#${link.value.split('#')[1]}`;
  app.unmount();

  // Another look in between, so that this tab no longer has the picture at hand.
  (await open(pathOf('Other', letter('B')))).unmount();
  const stranger = await open(replay, 'playing');
  await screen.findByText('Verified');
  expect(page()).toHaveTextContent(LEFT_OUT);
  stranger.unmount();

  await keepVariant(variantWith('Photo', photo(1)));
  await open(replay, 'playing');
  expect(page()).not.toHaveTextContent(LEFT_OUT);
});

test('a replay finds the imported pictures of a remix that the site ships', async () => {
  const pong = await loadGame('pong');
  const { look } = (await readShippedVariant(pong.entry, 'curveball', 'deluxe'))[0];
  const sent = fitLook(look, REPLAY_PICTURE_ROOM);
  expect(sent.leftOut).toHaveProperty('background');
  expect((await openLook('pong', pong.playable, sent, SITE_RESOLVER)).look).toEqual(look);
});

test('a replay whose look is forged still plays and verifies, in the game’s own', async () => {
  const look = { pictures: { fruit: { kind: 'image', data: '"/><script>' } } };
  await open(`/replay#${code({ look })}`, 'playing');
  await screen.findByText('Verified');
  expect(screen.getByText(/pictures and sounds in this replay cannot be read/)).toBeVisible();
});
