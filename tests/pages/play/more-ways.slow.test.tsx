import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { findGame } from '#lib/games.ts';
import { makeVariant } from '#variants/format.ts';
import { variantPath } from '#variants/link.ts';
import { designStore } from '#variants/design-store.ts';
import { frames, openGame } from './open-game';

async function pick({ user }, name) {
  await user.click(await screen.findByText('More ways to play'));
  const ways = within((await screen.findByText('Standard')).closest('dialog'));
  await user.click(ways.getByText(name, { selector: 'b' }));
  await screen.findByText('Start Game');
  await act(() => frames.settle());
}

test('the menu leads to a variant and back, and keeps the seed', async () => {
  const page = await openGame('/games/snake?seed=kept');
  await pick(page, 'Neon Circuit');
  expect(page.url()).toBe('/games/snake?seed=kept&variant=neon-circuit&mode=deluxe');
  // The menu shows while the variant's file is on its way.
  await waitFor(async () => {
    await act(() => frames.settle());
    expect(page.inspect().recording.setup.levels?.[0].name).toBe('Ring Road');
  });
  expect(screen.queryByLabelText('Classic')).toBeNull();
  await pick(page, 'Standard');
  expect(page.url()).toBe('/games/snake?seed=kept&mode=deluxe');
  expect(page.inspect().recording.setup.levels?.[0].name).not.toBe('Ring Road');
});

test('Easy stays Easy across a change of mode', async () => {
  const page = await openGame('/games/snake?variant=easy');
  await page.user.click(screen.getByLabelText('Deluxe'));
  await screen.findByText('Easy · Deluxe');
  expect(page.url()).toBe('/games/snake?variant=easy&mode=deluxe');
});

test('a link names the opponent that it fixes', async () => {
  const pong = findGame('pong');
  await openGame(variantPath(pong, makeVariant(pong, 'deluxe', { options: { opponent: 'hard' } })));
  expect(screen.getByText('Opponent: Hard')).toBeVisible();
});

test('a variant can be kept once, and opened in the studio on its seed', async () => {
  const page = await openGame('/games/snake?variant=neon-circuit&seed=class');
  await page.user.click(await screen.findByText('Keep in My variants'));
  await page.user.click(await screen.findByText('Kept in My variants'));
  const { tuning, levels } = page.inspect().recording.setup;
  expect(designStore.list).toMatchObject([
    {
      details: { name: 'Neon Circuit' },
      mode: 'deluxe',
      values: { growth: tuning.growth },
      levels,
    },
  ]);

  await page.user.click(screen.getByText('Remix in the studio'));
  await waitFor(async () => {
    await act(() => frames.settle());
    expect(screen.getByLabelText('Name')).toHaveValue('Neon Circuit');
  });
  expect(document.querySelector('[role=application]').inspectRun().recording.setup).toMatchObject({
    seed: 'class',
    tuning,
    levels,
  });
});
