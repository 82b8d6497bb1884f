import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { layoutOf } from '../../../scenes/memory-cards/layout';

const { classic } = JSON.parse(readFileSync('scenes/memory-cards/tuning.json', 'utf8'));
const { cells } = layoutOf(classic, {});

async function tapPair(screen, cards, snack) {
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
