import { expect } from '@playwright/test';

export async function steer(screen) {
  await screen.drag({ x: 250, y: 400 }, { x: 90, y: 400 });
  await screen.ticks(12);
  const { state } = await screen.inspect();
  expect(Math.abs(state.paddle.x - 90)).toBeLessThanOrEqual(1);
  expect(state.heading.y).toBeLessThan(0);
}

/** Each of Deluxe's lives waits for a launch. */
export async function finish(screen) {
  for (let taps = 0; taps < 100 && (await screen.inspect()).phase === 'running'; taps++) {
    await screen.tap({ x: 60, y: 400 });
    await screen.ticks(120);
  }
}
