import { expect } from '@playwright/test';

export async function steer(screen) {
  await screen.drag({ x: 200, y: 200 }, { x: 200, y: 50 });
  await screen.ticks(12);
  expect(Math.abs((await screen.inspect()).state.left.y - 50)).toBeLessThanOrEqual(1);
}
