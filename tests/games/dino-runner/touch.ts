import { expect } from '@playwright/test';

export async function steer(screen) {
  expect((await screen.inspect()).state.airborne).toBe(false);
  // The finger stays down: a jump must not wait for it to lift.
  await screen.touch(0, { x: 450, y: 40 });
  await screen.ticks(6);
  expect((await screen.inspect()).state.airborne).toBe(true);
  await screen.lift(0);
}
