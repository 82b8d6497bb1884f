import { expect } from '@playwright/test';

export async function steer(screen) {
  await screen.swipe('left');
  await screen.ticks(8);
  await screen.swipe('down');
  await screen.ticks(24);
  const { state, score } = await screen.inspect();
  expect(state.mouse).toMatchObject({ heading: 'down', from: { x: 7 } });
  expect(score).toBeGreaterThanOrEqual(20);
}

export async function finish(screen) {
  await screen.followBot((direction) => screen.swipe(direction));
}
