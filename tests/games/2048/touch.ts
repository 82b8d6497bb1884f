import { expect } from '@playwright/test';

export async function steer(screen) {
  await screen.swipe('left', 'down', 'right');
  await screen.ticks(2);
  const { state, recording } = await screen.inspect();
  const presses = recording.log.input.filter(([, , down]) => down).map(([, name]) => name);
  expect(presses).toEqual(['left', 'down', 'right']);
  expect(state.moves).toBeGreaterThan(0);

  await screen.button('Undo');
  await screen.ticks(2);
  expect((await screen.inspect()).state.moves).toBe(state.moves - 1);
}

/** Stirs the tray until it is full. */
export async function finish(screen) {
  const circles = Array(5).fill(['up', 'left', 'down', 'right']).flat();
  while ((await screen.inspect()).phase === 'running') {
    await screen.swipe(...circles);
    await screen.ticks(1);
  }
}
