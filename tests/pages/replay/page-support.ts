import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { logPilot } from '#kit/run/pilots.ts';
import { setupFor, Simulation } from '#kit/run/simulation.ts';
import { progressOf } from '#account/storage/accounts.ts';
import { signUp } from '#account/storage/sign-in.ts';
import { userStore } from '#account/user-store.ts';
import { codeOf } from '#runs/replay/code-of.ts';
import { savedRuns } from '#runs/saves/save-store.ts';
import { loadGame } from '../../harness/games';
import { renderApp } from '../../harness/render';
import { frames } from '../play/open-game';

const snake = await loadGame('snake');

/** A bot scores, and then lets go of the keys. */
export function botRun(tuning = {}) {
  const plain = setupFor(snake.entry, snake.playable, { seed: 'course' });
  const setup = { ...plain, tuning: { ...plain.tuning, ...tuning } };
  const run = new Simulation(snake.engine.phaser, snake.playable, setup, snake.pilot('expert'));
  while (run.scene.score === 0) run.step();
  run.handOver(logPilot({ input: [], tuning: [] }));
  const { scene } = run.runTo(36_000);
  const replay = { recording: scene.recording(), score: scene.score, name: '<i>Grace</i>' };
  run.destroy();
  return replay;
}
export const GRACE = botRun();
export const code = (changes) => codeOf(snake.playable, { ...GRACE, ...changes });

// Queries by role are slow on a whole page.
export const control = (text) =>
  screen.getByText(text, { selector: 'button, a, button *, dialog a *' });
export const area = () => document.querySelector('[role=application]');
export const run = () => area().inspectRun().recording;
export const page = () => document.querySelector('main');
export const dialog = () => document.querySelector('dialog');
export const ticks = (count) => act(async () => frames.step(count));
export const press = (text) => act(async () => void fireEvent.click(control(text)));
export const reaches = (state) =>
  waitFor(() => {
    frames.step(1, 0);
    expect(area()).toHaveAttribute('data-state', state);
  });
export const me = () => userStore.read();
export const progress = () => progressOf(me());
export const signUpAda = () => signUp('Ada', 'ada@example.com');
export const saved = (account = 'ada@example.com') => savedRuns(account)[0] ?? null;

export async function open(path, state = 'menu') {
  const app = renderApp(path);
  await reaches(state);
  await act(() => vi.dynamicImportSettled());
  return app;
}

export async function begin() {
  await press('Start Game');
  fireEvent.keyDown(area(), { code: 'ArrowUp', key: 'ArrowUp' });
  await ticks(20);
}

export async function finish() {
  for (let second = 0; second < 60 && !dialog(); second++)
    await act(async () => frames.step(10, 100));
  frames.step(1, 400);
  await act(() => vi.dynamicImportSettled());
}

export async function seekTo(tick) {
  fireEvent.change(screen.getByLabelText('Position'), { target: { value: tick } });
  await waitFor(() => expect(run().ticks).toBe(tick));
}
