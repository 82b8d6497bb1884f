import { expect } from '@playwright/test';

export async function steer(screen) {
  await screen.touch(0, { x: 250, y: 400 });
  await screen.ticks(2);
  expect((await screen.inspect()).state.bullets).toEqual([]);

  await screen.touch(1, await screen.buttonPoint('Fire'));
  await screen.touch(0, { x: 120, y: 400 });
  await screen.ticks(25);
  const { ship, bullets } = (await screen.inspect()).state;
  expect(Math.abs(ship.x - 120)).toBeLessThanOrEqual(1);
  expect(Math.abs(bullets.at(-1).x - 120)).toBeLessThanOrEqual(1);
  await screen.lift(1);
  await screen.lift(0);
}
