import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { getEngine } from '#kit/host/engine.ts';
import { findGame } from '#lib/games.ts';
import { deviceAccounts } from '#account/storage/accounts.ts';
import { boardsOnOffer, rankBoard } from '#pages/leaderboard/device-ranking.ts';
import { formatResult } from '#runs/ranking/format-result.ts';
import { replayFileName } from '#runs/replay/file.ts';
import { play, signUpAda } from '../../account/signed-in';
import { arrange, SITUATIONS } from '../../games/tetris/situations';
import { openGame } from './open-game';

afterEach(() => void vi.useRealTimers());

const key = (game, type, code) => fireEvent[type](game.area, { code, key: code });
const liveScene = async () =>
  (await getEngine()).phaser.scene.scenes.find((scene) => scene.sys.isVisible());

test('a sprint is shown and ranked by its time, and only a finished one is a best', async () => {
  signUpAda();
  play({ gameId: 'tetris' });
  const game = await openGame('/games/tetris?variant=sprint');

  /** Waits, then clears this many quads, and tops out if that is not enough. */
  async function sprint(start, ticks, quads) {
    fireEvent.click(screen.getByRole('button', { name: start }));
    await act(async () => undefined);
    const scene = await liveScene();
    while (scene.tick < ticks) await game.ticks(1);
    for (let piece = 0; !scene.result; piece++) {
      if (piece < quads) arrange({ scene }, SITUATIONS.quad.rows, SITUATIONS.quad.piece);
      key(game, 'keyDown', 'Space');
      key(game, 'keyUp', 'Space');
      await game.ticks(1);
    }
    return game.finish();
  }
  const expectBest = async (text) =>
    expect(await screen.findByLabelText('Best')).toHaveTextContent(text);

  const toppedOut = await sprint('Start Game', 1, 9);
  expect(toppedOut).toHaveTextContent('Final Score36');
  await expectBest('–');
  expect(toppedOut).not.toHaveTextContent('New best');
  await game.ticks(30);
  expect(await sprint('Play Again', 65, 10)).toHaveTextContent(/Final Time0:01.25New best/);
  await game.ticks(30);
  expect(await sprint('Play Again', 20, 10)).toHaveTextContent(/0:00.50.*Down from 0:01.25/);
  await game.ticks(30);
  expect(await sprint('Play Again', 21, 10)).not.toHaveTextContent('New best');
  await expectBest('0:00.50');
  expect(screen.getByText('Times Played').parentElement).toHaveTextContent('Times Played4');

  await act(async () => game.navigate('/profile?tab=games'));
  const watch = await screen.findByLabelText('Watch your best in Tetris, Sprint · Classic');
  expect(watch.closest('li')).toHaveTextContent('0:00.50');
  const [, board] = boardsOnOffer(findGame('tetris'), deviceAccounts());
  expect(rankBoard(deviceAccounts(), board)).toMatchObject([{ time: '0:00.50' }]);
});

test('a timed run’s file is named by its time', () => {
  const name = (result) => replayFileName('tetris', formatResult(result));
  expect(name({ score: 40, tieBreak: 3915, timed: true })).toBe('tetris-1m05.25s.gamebar.txt');
  expect(name({ score: 36, tieBreak: 3915 })).toBe('tetris-36.gamebar.txt');
});

test('every action has a touch button', () => {
  const { actions, buttons } = findGame('tetris').modes.classic.controls;
  expect(new Set(buttons.map(({ action }) => action))).toEqual(
    new Set(actions.map(({ id }) => id)),
  );
});

test('with real keys, a tap of Left does not cost a held Right its charge, and V is a half turn', async () => {
  const game = await openGame('/games/tetris?variant=ultra');
  const piece = () => game.inspect().state.piece;
  fireEvent.click(screen.getByRole('button', { name: 'Start Game' }));
  key(game, 'keyDown', 'ArrowRight');
  await game.ticks(30);
  const wall = piece().x;
  key(game, 'keyDown', 'ArrowLeft');
  await game.ticks(3);
  expect(piece().x).toBe(wall - 1);
  key(game, 'keyUp', 'ArrowLeft');
  key(game, 'keyDown', 'KeyV');
  await game.ticks(2);
  expect(piece()).toMatchObject({ x: wall, facing: 2 });
  expect(screen.getByLabelText('Time')).toHaveTextContent('2:00');
});
