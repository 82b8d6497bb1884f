import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelsPath } from '#kit/levels/file.ts';
import { setupFor } from '#kit/run/simulation.ts';
import { loadGameWithBot } from '#game/bots/bot-runs.ts';
import { findMedalTargets } from '#game/bots/medal-targets.ts';
import { runInSlices } from '#game/bots/time-slices.ts';
import { dailySeed } from '#runs/daily/seed.ts';
import table from '#runs/medal-table.json';
import { GAMES_UNDER_TEST } from '../harness/games';

test.for(GAMES_UNDER_TEST)(
  'the shipped medals of $id are what its bots reach',
  async (entry, { skip }) => {
    skip(!table[entry.id], 'It has no daily challenge, or has been tuned since.');
    const game = await loadGameWithBot(entry);
    // Medals are set on the levels that ship, and not on the tests' own.
    const { levels } = game.playable;
    if (levels) levels.file = JSON.parse(readFileSync(levelsPath(entry.id, levels), 'utf8').trim());
    const [day, shipped] = Object.entries(table[entry.id].days).at(-1);
    const setup = setupFor(entry, game.playable, { seed: dailySeed(day) });
    const advice = `Run GAME=${entry.id} npm run medals`;
    expect(await runInSlices(findMedalTargets(game, setup)), advice).toEqual(shipped);
  },
);
