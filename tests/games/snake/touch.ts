import { expect } from '@playwright/test';

export async function steer(screen) {
  await screen.swipe('up', 'left');
  await screen.ticks(12);
  expect((await screen.inspect()).state.snake.heading).toBe('left');
}
