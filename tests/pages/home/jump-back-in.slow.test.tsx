import { screen, within } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { registeredUser, startProgress } from '#account/progress/new-users.ts';
import { dailyGame } from '#runs/daily/schedule.ts';
import { forgetPlayed, lastPlayedStore, rememberPlayed } from '#runs/record/last-played.ts';
import { writeSave } from '#runs/saves/save-store.ts';
import lastPlayed from '../../fixtures/last-played-v1.json';
import { renderApp } from '../../harness/render';

const ADA = registeredUser('Ada', 'ada@example.com', 1);
const store = (key, value) => localStorage.setItem(key, JSON.stringify(value));
const row = () => screen.queryByRole('region', { name: 'Jump back in' });
const tiles = () =>
  within(row())
    .getAllByRole('link')
    .map((link) => [
      [...link.querySelectorAll('h3, p')].map((part) => part.textContent).join(', '),
      link.getAttribute('href'),
    ]);

const record = (gameId, changes) => ({
  id: gameId.replace('-', ''),
  owner: ADA.email,
  gameId,
  mode: 'classic',
  source: { kind: 'ordinary' },
  twoPlayer: false,
  assisted: false,
  ...changes,
});
const save = (at, run) =>
  writeSave({ at, record: run, ticks: 720, score: 1200, replay: '', segments: [] });

function storeHistory() {
  store('gamebar_last_played', lastPlayed);
  store('gamebar_device', { version: 1, favourites: ['snake', 'hangman', 'gone'] });
  store(`gamebar_progress:${ADA.email}:store`, {
    version: 1,
    ...startProgress(ADA, 1),
    lastPlayed: { 'dino-runner': 5, snake: 9 },
    bests: {
      'snake/deluxe': [
        { runId: 'a', score: 1250, tieBreak: 0, better: 'lower', at: 9, day: '1970-01-01' },
      ],
    },
  });
  save(1, record('tetris', { variant: lastPlayed.games[0].variant }));
  save(2, record('pacman', { source: { kind: 'daily', day: '2026-01-02' } }));
}

it('is absent until there is something to show', () => {
  store('gamebar_user', ADA);
  renderApp('/');
  expect(screen.getByRole('link', { name: 'Start Playing' })).toBeInTheDocument();
  expect(row()).toBeNull();
});

it('lists unfinished runs, recent games and favourites, as they were last played', () => {
  store('gamebar_user', ADA);
  storeHistory();
  renderApp('/');
  expect(tiles()).toEqual([
    [
      'Pacman, Classic · Daily challenge for Jan 2, 2026, Score 1,200 at 0:12',
      '/games/pacman?daily=2026-01-02',
    ],
    ['Sprint, Tetris · Classic, Score 1,200 at 0:12', '/games/tetris?variant=sprint&preview=1'],
    ['Snake, Deluxe', '/games/snake?mode=deluxe'],
    ['Dino Runner, Classic', '/games/dino-runner'],
    ['Hangman, Favourite', '/games/hangman'],
  ]);
});

it("shows a visitor none of an account's games", () => {
  storeHistory();
  renderApp('/');
  expect(tiles().map(([text]) => text)).toEqual([
    'Pong, Classic',
    'Hangman, Favourite',
    'Snake, Favourite',
  ]);
});

it("keeps one entry for a game, and forgets a deleted account's", () => {
  store('gamebar_last_played', lastPlayed);
  const entries = () => lastPlayedStore.read().games.map(({ gameId, mode }) => `${gameId}/${mode}`);
  rememberPlayed(record('snake'));
  expect(entries()).toEqual(['snake/classic', 'tetris/classic', 'pong/classic']);
  forgetPlayed(ADA.email);
  expect(entries()).toEqual(['pong/classic']);
});

it("puts the player's best on library cards", async () => {
  store('gamebar_user', ADA);
  storeHistory();
  renderApp('/games');
  const best = await screen.findByText(/^Best /);
  expect(best).toHaveTextContent('Best 1,250');
  expect(screen.getByRole('article', { name: 'Snake' })).toContainElement(best);
});

it.each([
  ['before', [0, 1]],
  ['after', [1, 0]],
])('keeps the tile of a variant played %s an abandoned standard run', (_when, order) => {
  store('gamebar_user', ADA);
  const runs = [record('tetris', { variant: lastPlayed.games[0].variant }), record('tetris')];
  for (const index of order) rememberPlayed(runs[index]);
  save(1, runs[1]);
  renderApp('/');
  expect(tiles().map(([text]) => text)).toEqual([
    'Tetris, Classic, Score 1,200 at 0:12',
    'Sprint, Tetris · Classic',
  ]);
});

it('leads cards and tiles to the mode last played, and shows that mode', () => {
  rememberPlayed(record('pacman', { mode: 'deluxe' }));
  renderApp('/');
  const card = (name) => screen.getByRole('article', { name });
  const tile = screen.getByRole('list', { name: 'Jump straight in' }).firstChild;
  const face = (one) => [
    one.querySelector('a').getAttribute('href'),
    one.querySelector('img').src.includes('deluxe'),
  ];
  expect([tile, card('Pacman'), card('Snake')].map(face)).toEqual([
    ['/games/pacman?mode=deluxe', true],
    ['/games/pacman?mode=deluxe', true],
    ['/games/snake', false],
  ]);
});

it('has a calendar of the daily challenges so far, with their medals', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(new Date(2026, 2, 3, 12).getTime());
  store('gamebar_user', ADA);
  store(`gamebar_progress:${ADA.email}:store`, {
    version: 1,
    ...startProgress(ADA, 1),
    medals: { '2026-02-28': 2 },
  });
  const { user } = renderApp('/');
  await user.click(screen.getByText('Past Challenges'));
  const days = async (month) => [...(await screen.findByLabelText(month)).querySelectorAll('a')];
  expect(await days('March 2026')).toHaveLength(3);
  await user.click(screen.getByLabelText('Next month'));
  await user.click(screen.getByLabelText('Previous month'));
  const february = await days('February 2026');
  const { id, title } = dailyGame('2026-02-28');
  expect(february).toHaveLength(28);
  expect(february[27]).toHaveAccessibleName(`Feb 28, 2026: ${title}, Silver medal`);
  expect(february[27]).toHaveAttribute('href', `/games/${id}?daily=2026-02-28`);
  expect(february[27].parentElement.cellIndex).toBe(5);
});
