import { expect } from '@playwright/test';

export async function steer(screen) {
  const lane = async () => {
    await screen.ticks(2);
    return (await screen.inspect()).state.lane;
  };
  const start = await lane();
  await screen.tap({ x: 340, y: 400 });
  expect(await lane()).toBe(start + 1);
  await screen.swipe('left');
  expect(await lane()).toBe(start);
}
