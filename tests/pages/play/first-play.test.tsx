import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { deviceStore } from '#device/device-store.ts';
import { GAMES } from '#lib/games.ts';
import { openGame } from './open-game';

test('each of two modes has a picture of its own', () => {
  const shipped = GAMES.filter(({ modes }) => modes.deluxe?.thumbnail);
  expect(shipped.length).toBeGreaterThanOrEqual(10);
  for (const { modes, thumbnail } of shipped) expect(modes.deluxe.thumbnail).not.toBe(thumbnail);
});

test('a first play shows the player’s own key until it is used, and not again', async () => {
  deviceStore.update((device) => ({
    ...device,
    keys: { 'dino-runner/classic': { jump: ['KeyJ'] } },
  }));
  const { user } = await openGame('/games/dino-runner');
  await user.click(screen.getByText('Start Game'));
  const hint = await screen.findByRole('img', { name: 'J: Jump' });
  const area = screen.getByRole('application');
  fireEvent.keyDown(area, { code: 'KeyQ', key: 'q' });
  expect(hint).toBeInTheDocument();
  fireEvent.keyDown(area, { code: 'KeyJ', key: 'j' });
  expect(hint).not.toBeInTheDocument();
  expect(deviceStore.read().usedControls).toEqual(['dino-runner/classic']);
});
