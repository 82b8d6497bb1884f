import { act, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findGame } from '#lib/games.ts';
import { currentNotices } from '#lib/notices.ts';
import { mountPlayer } from '#player/mount-player.tsx';
import { playerStore } from '#player/player-store.ts';
import { fitVariant } from '#variants/fit.ts';
import { readVariant } from '#variants/format.ts';
import stored from '../fixtures/player-v1.json';
import { handSteppedFrames } from '../harness/frames';
import { signUpAda } from '../pages/replay/page-support';

const frames = handSteppedFrames();
const user = userEvent.setup({ delay: null });
const patience = { timeout: 60_000 };
const press = async (name) => user.click(await screen.findByRole('button', { name }));
const area = () => screen.getByRole('application');
const ready = () =>
  waitFor(() => {
    frames.step(1, 0);
    expect(area()).toHaveAttribute('data-state', 'menu');
  }, patience);

function mount(id, options) {
  const element = document.body.appendChild(document.createElement('div'));
  let unmount;
  act(() => void (unmount = mountPlayer(element, { game: findGame(id), ...options })));
  onTestFinished(() => {
    act(unmount);
    element.remove();
  });
}

const design = (id, changes) => (playable) =>
  fitVariant(
    findGame(id),
    playable,
    readVariant({ format: 'gamebar-variant', version: 1, game: id, ...changes }),
  );

async function finish() {
  for (let tick = 0; tick < 3600 && area().dataset.state !== 'finished'; tick += 5) {
    await act(async () => frames.step(5));
  }
  const dialog = await screen.findByRole('dialog', { name: 'Game Complete!' });
  // Past the result's guard.
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1000);
  return within(dialog);
}

test('it keeps a best of its own, and leaves the account and the saves of the site alone', async () => {
  signUpAda();
  const stored = () => Object.fromEntries(Object.entries(localStorage));
  const site = stored();
  const read = vi.spyOn(Storage.prototype, 'getItem');
  const told = vi.spyOn(window.parent, 'postMessage').mockImplementation(() => {});
  mount('dino-runner', { search: '?seed=a' });
  await ready();
  await press('Start Game');
  const result = await finish();
  const { score } = area().inspectRun();
  expect(result.getByText('New best!', { selector: '.visually-hidden' })).toBeInTheDocument();
  expect(playerStore.read().bests).toMatchObject({ 'dino-runner/classic?seed=a': { score } });

  await press('Play Again');
  expect((await finish()).getByText('Level with your best score')).toBeVisible();
  const run = { source: 'gamebar', game: 'dino-runner', mode: 'classic' };
  const pair = [
    { ...run, type: 'start' },
    { ...run, type: 'finish', score, outcome: 'loss', assisted: false },
  ];
  expect(told.mock.calls.map(([message]) => message)).toEqual([...pair, ...pair]);
  const own = ['', 'gamebar_player', 'gamebar_device'];
  expect(read.mock.calls.flat().filter((key) => !own.includes(key))).toEqual([]);
  expect({ ...stored(), gamebar_player: undefined }).toEqual(site);
});

test('the stars and bests of version 1 open their levels', async () => {
  localStorage.setItem('gamebar_player', JSON.stringify(stored));
  mount('snake', { search: '?mode=deluxe' });
  await ready();
  await press('Levels');
  const picker = within(await screen.findByRole('dialog', { name: 'Choose a level' }));
  expect(picker.getByRole('heading', { name: /^2 of \d+ stars$/ })).toBeVisible();
  expect(picker.getByText('Best 120')).toBeVisible();
  expect(picker.getAllByRole('button', { name: /^\d+\./ })).toHaveLength(2);
  await press(/^2\./);
  await screen.findByRole('heading', { name: /^Level 2/ });
  expect(area().inspectRun().recording.setup.level).toBe(2);
  expect(playerStore.read()).toMatchObject({ bests: stored.bests, stars: stored.stars });
  expect(currentNotices()).toEqual([]);
});

test('a design on a fixed seed earns its stars and leads to its next level', async () => {
  const levels = ['One', 'Two'].map((name) => ({ name, goal: { seconds: 1 } }));
  mount('dino-runner', { search: '?seed=a', variant: design('dino-runner', { levels }) });
  await ready();
  await press('Start Game');
  await user.click((await finish()).getByRole('button', { name: 'Next Level' }));
  await screen.findByRole('heading', { name: 'Level 2: Two' });
  expect(Object.values(playerStore.read().stars)).toEqual([7, 0]);
});

test('a variant that cannot be opened is explained', async () => {
  mount('snake', {
    variant: design('snake', { name: 'Odd', mode: 'classic', values: { nonsense: 1 } }),
  });
  expect(await screen.findByRole('alert', {}, patience)).toHaveTextContent(
    /cannot be played.*nonsense/,
  );
});
