import { expect } from '@playwright/test';

export async function steer(screen) {
  await screen.swipe('up', 'left');
  await screen.ticks(12);
  expect((await screen.inspect()).state.snake.heading).toBe('left');
}

/** Deluxe's edges wrap, so each life is steered into the stones of column 3. */
export async function finish(screen) {
  for (let looks = 0; looks < 300; looks++) {
    const { phase, state, recording } = await screen.inspect();
    if (recording.setup.mode !== 'deluxe' || phase !== 'running') return;
    const { heading, cells } = state.snake;
    if (!heading) await screen.swipe('left');
    else if (heading === 'left' && cells[0].x === 3) await screen.swipe('up');
    await screen.ticks(6);
  }
}
