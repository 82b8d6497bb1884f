import { expect } from '@playwright/test';
import { SQUARES } from '../../../scenes/tic-tac-toe/layout';

async function tapSquare(screen, square) {
  await screen.tap({ x: SQUARES[square].x + 60, y: SQUARES[square].y + 60 });
  await screen.ticks(35);
}

export async function steer(screen) {
  await tapSquare(screen, 6);
  expect((await screen.inspect()).state.board[6]).toBe('X');
}

export async function finish(screen) {
  for (let move = 0; move < 4; move++) {
    const { phase, state } = await screen.inspect();
    if (phase === 'running') await tapSquare(screen, state.board.indexOf('.'));
  }
}
