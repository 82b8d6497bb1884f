import { expect } from '@playwright/test';
import { layoutOf } from '../../../scenes/memory-cards/layout';

async function tapPair(screen, cards, snack) {
  const { tuning, options } = (await screen.inspect()).recording.setup;
  const { cells } = layoutOf(tuning, options);
  for (const card of [cards.indexOf(snack), cards.lastIndexOf(snack)]) {
    await screen.tap({ x: cells[card].x + 60, y: cells[card].y + 60 });
    await screen.ticks(2);
  }
}

export async function steer(screen) {
  const { cards } = (await screen.inspect()).state;
  await tapPair(screen, cards, cards[0]);
  expect((await screen.inspect()).state.owners).toHaveLength(2);
}

export async function finish(screen) {
  const { cards } = (await screen.inspect()).state;
  for (const snack of [...new Set(cards)].slice(1)) await tapPair(screen, cards, snack);
  expect((await screen.inspect()).phase).not.toBe('running');
}
