import { expect } from '@playwright/test';

export async function steer(screen) {
  const after = async (gesture) => {
    await gesture;
    await screen.ticks(2);
    return (await screen.inspect()).state;
  };
  const { piece } = (await screen.inspect()).state;
  const from = { x: 250, y: 300 };
  expect((await after(screen.drag(from, { x: 194, y: 300 }))).piece.x).toBe(piece.x - 2);
  expect((await after(screen.tap(from))).piece.facing).toBe(1);
  expect((await after(screen.button('Rotate left'))).piece.facing).toBe(0);
  expect((await after(screen.tap({ x: 52, y: 110 }))).held).toBe(piece.kind);
  expect((await after(screen.button('Hard drop'))).placed).toBe(1);
}

export async function finish(screen) {
  while ((await screen.inspect()).phase === 'running') {
    await screen.button('Hard drop');
    await screen.ticks(2);
  }
}
