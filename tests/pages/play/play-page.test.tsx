import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { SnakeScene } from '../../../scenes/snake/scene';
import { deviceStore } from '#device/device-store.ts';
import { useGame } from '#game/use-game.ts';
import { renderApp } from '../../harness/render';
import { openGame, frames } from './open-game';

const button = (name) => screen.getByRole('button', { name });

test('an unknown game redirects to the library', async () => {
  const app = renderApp('/games/no-such-game');
  await waitFor(() => expect(app.url()).toBe('/games'), { timeout: 60_000 });
});

test('useGame needs its provider', () => {
  const Lost = () => void useGame();
  expect(() => render(<Lost />)).toThrow('useGame must be used within a GameProvider');
});

test('goes from the menu through playing and paused, and Restart returns to the menu', async () => {
  const game = await openGame('/games/snake');
  expect(screen.getByRole('link', { name: 'Back to Games' })).toHaveAttribute('href', '/games');
  expect(button('Start Game')).toHaveFocus();
  for (const [name, state] of [
    ['Start Game', 'playing'],
    ['Pause', 'paused'],
    ['Resume', 'playing'],
  ]) {
    await game.user.click(button(name));
    expect(game.area).toHaveAttribute('data-state', state);
  }
  for (const key of ['{ArrowRight}', '{ArrowDown}']) {
    await game.user.keyboard(key);
    await game.ticks(45);
  }
  const { score } = game.inspect();
  expect(screen.getByLabelText('Score')).toHaveTextContent(String(score));
  await game.user.click(button('Restart'));
  expect(game.area).toHaveAttribute('data-state', 'menu');
  expect(screen.getByLabelText('Score')).toHaveTextContent(/^0$/);
  expect(game.inspect().recording.ticks).toBe(0);
});

test('the sidebar has Game Info and How to Play', async () => {
  await openGame('/games/snake');
  expect(screen.getByRole('region', { name: 'Game Info' })).toHaveTextContent(
    /CategoryArcade & ActionDifficultyMediumPlayersSingleTime.+Rating\d\.\d/,
  );
  expect(screen.getByRole('region', { name: 'How to Play' })).toHaveTextContent(
    /Steer.*WASD.*Swipe/,
  );
});

describe('the finish dialog', () => {
  async function finish() {
    const game = await openGame('/games/snake');
    await game.user.click(button('Start Game'));
    await game.user.keyboard('{ArrowUp}');
    return { ...game, dialog: within(await game.finish()) };
  }

  test('shows the outcome, ignores input for 400 ms, and then starts a new run at once', async () => {
    const game = await finish();
    const { seed } = game.inspect().recording.setup;
    for (const text of ['Game Over!', 'Final Score'])
      expect(game.dialog.getByText(text)).toBeVisible();
    expect(screen.getByRole('dialog')).toHaveAccessibleDescription(/Hit the hedge/);
    expect(game.dialog.getByText('Time').closest('dl')).toHaveTextContent('Fruit0Time0:01.52');
    frames.step(1, 399);
    await game.user.keyboard('{Enter}');
    await game.user.click(button('Play Again'));
    await game.user.keyboard('[Space>]');
    frames.step(1, 2);
    await game.user.keyboard('[/Space]');
    expect(game.area).toHaveAttribute('data-state', 'finished');

    await game.user.keyboard('{Enter}');
    expect(game.area).toHaveAttribute('data-state', 'playing');
    expect(game.area).toHaveFocus();
    expect(game.inspect().recording.setup.seed).not.toBe(seed);
  });

  test('leaves the finished page, with Restart, when it is closed', async () => {
    const game = await finish();
    await game.ticks(30);
    await game.user.click(button('Close'));
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(game.area).toHaveAttribute('data-state', 'finished');
    await game.user.click(button('Restart'));
    expect(game.area).toHaveAttribute('data-state', 'menu');
  });
});

test('takes a seed from the address, as text', async () => {
  const game = await openGame(`/games/snake?seed=${encodeURIComponent('<b>%(')}`);
  expect(game.inspect().recording.setup.seed).toBe('<b>%(');
  expect(game.area).toHaveTextContent('<b>%(');
});

test('nonsense in the address falls back to the defaults', async () => {
  const game = await openGame(`/games/snake?mode=__proto__&preview=%&seed=${'x'.repeat(500)}`);
  expect(game.inspect().recording.setup).toMatchObject({
    mode: 'classic',
    seed: expect.stringMatching(/^\w{8}$/),
  });
});

test('a scene that throws shows its message, and Retry brings the game back', async () => {
  const game = await openGame('/games/snake');
  const play = vi.spyOn(SnakeScene.prototype, 'play').mockImplementation(() => {
    throw new Error('Out of apples');
  });
  await game.user.click(button('Start Game'));
  await game.user.keyboard('{ArrowUp}');
  await game.ticks(1);
  expect(within(game.area).getByRole('alert')).toHaveTextContent('Out of apples');
  play.mockRestore();
  await game.user.click(button('Retry'));
  await game.ready();
  expect(document.querySelectorAll('canvas')).toHaveLength(1);
});

test('Favourite and Mute are saved on the device', async () => {
  const game = await openGame('/games/snake');
  for (const name of ['Favourite', 'Mute']) await game.user.click(button(name));
  expect(JSON.parse(localStorage.getItem('gamebar_device'))).toMatchObject({
    favourites: ['snake'],
    muted: true,
  });
});

test('Mute stops the music too, and brings it back only if it was on', async () => {
  const stored = () => JSON.parse(localStorage.getItem('gamebar_device'));
  const game = await openGame('/games/snake');
  for (const music of [true, false]) {
    act(() => void deviceStore.update((device) => ({ ...device, music })));
    await game.user.click(button('Mute'));
    expect(button('Mute')).toBePressed();
    expect(stored()).toMatchObject({ muted: true, music: false });
    await game.user.click(button('Mute'));
    expect(stored()).toMatchObject({ muted: false, music });
  }
});

test('Share copies the link, and shows it with its QR code even with no clipboard', async () => {
  const game = await openGame('/games/snake?seed=a');
  await game.user.click(button('Share'));
  const link = await navigator.clipboard.readText();
  expect(link).toBe(`${location.origin}/games/snake/?seed=a`);
  await screen.findByText('Link copied.');
  await game.user.click(button('Close'));
  const clipboard = vi.spyOn(navigator, 'clipboard', 'get').mockReturnValue(undefined);
  await act(async () => fireEvent.click(button('Share')));
  clipboard.mockRestore();
  expect(screen.getByRole('textbox', { name: 'Link' })).toHaveValue(link);
  expect(screen.queryByText('Link copied.')).toBeNull();
  await screen.findByAltText('QR code of the link');
});

test.each(['2048', 'tetris', 'hangman'])(
  '%s is coming soon, with a link to its preview',
  async (id) => {
    renderApp(`/games/${id}`);
    expect(await screen.findByText('Coming Soon!', {}, { timeout: 60_000 })).toBeVisible();
    expect(screen.getByText('This game is under development')).toBeVisible();
    expect(screen.queryByText(/How to Play|Start Game/)).toBeNull();
    expect(screen.getByRole('link', { name: 'Play the preview' })).toHaveAttribute(
      'href',
      `/games/${id}?preview=1`,
    );
  },
);
