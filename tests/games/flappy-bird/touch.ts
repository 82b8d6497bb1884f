import { expect } from '@playwright/test';

export async function steer(screen) {
  const before = await screen.inspect();
  expect(before.phase).toBe('waiting');
  // The finger stays down: a flap must not wait for it to lift.
  await screen.touch(0, { x: 400, y: 150 });
  await screen.ticks(8);
  expect((await screen.inspect()).state.bird.y).toBeLessThan(before.state.bird.y - 20);
  await screen.lift(0);
}
