import { act, screen, waitFor } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { FinishDialog } from '#game/result/Result.tsx';
import { handSteppedFrames } from '../../harness/frames';
import { renderApp } from '../../harness/render';

// A run here can end sooner than the page could fetch its dialog.
await FinishDialog.load();

export const frames = handSteppedFrames();

/** The whole portal on a play page, with real Phaser on a hand-stepped clock. */
export async function openGame(path) {
  const app = renderApp(path);
  const patience = { timeout: 60_000 };
  const area = await screen.findByRole('application', {}, patience);
  const game = {
    ...app,
    area,
    inspect: () => area.inspectRun(),
    ticks: (count) => act(async () => frames.step(count)),
    ready: () =>
      waitFor(() => {
        frames.step(1, 0);
        expect(area).toHaveAttribute('data-state', 'menu');
      }, patience),
    async finish() {
      for (let tick = 0; tick < 3600 && area.dataset.state !== 'finished'; tick++)
        await game.ticks(1);
      // The code that records a finish is loaded late.
      await act(() => vi.dynamicImportSettled());
      return screen.getByRole('dialog', { name: 'Game Complete!' });
    },
  };
  await game.ready();
  return game;
}

/** The actions pressed so far in the run. */
export const logged = (game) =>
  game
    .inspect()
    .recording.log.input.filter(([, , value]) => value)
    .map(([, name]) => name);
