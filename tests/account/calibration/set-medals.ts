// Has bots play the coming daily challenges, and writes the medal targets that Home shows.
import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { isAlwaysAlone, levelSpecOf } from '#kit/levels/spec.ts';
import { setupFor } from '#kit/run/simulation.ts';
import { fingerprintOf, MEDAL_TABLE, withoutStaleGames } from '../../../scripts/vite/medal-table';
import { loadGameWithBot } from '#game/bots/bot-runs.ts';
import { findMedalTargets } from '#game/bots/medal-targets.ts';
import { runInSlices } from '#game/bots/time-slices.ts';
import { addDays, localDay } from '#lib/days.ts';
import { dailyGame } from '#runs/daily/schedule.ts';
import { dailySeed } from '#runs/daily/seed.ts';
import { GAMES_UNDER_TEST } from '../../harness/games';

// From yesterday, which is still today somewhere.
const DAYS = Array.from({ length: 731 }, (_, index) => addDays(localDay(Date.now()), index - 1));

// Naming a game in GAME plays all its dates again, as a change to its bot calls for.
const table = withoutStaleGames(JSON.parse(readFileSync(MEDAL_TABLE, 'utf8')));

const daysOf = (entry) => DAYS.filter((day) => dailyGame(day) === entry);

it.each(GAMES_UNDER_TEST.filter((entry) => daysOf(entry).length > 0))(
  'sets the medals of $id',
  async (entry) => {
    const game = await loadGameWithBot(entry);
    const known = (!process.env.GAME && table[entry.id]?.days) || {};
    const days = {};
    for (const day of daysOf(entry)) {
      const setup = setupFor(entry, game.playable, { seed: dailySeed(day) });
      days[day] = known[day] ?? (await runInSlices(findMedalTargets(game, setup)));
      expect.soft(days[day], `The bots reach fewer than three results on ${day}`).toBeDefined();
    }
    const usesLevels = isAlwaysAlone(levelSpecOf(game.playable, 'classic')) ? undefined : true;
    table[entry.id] = { fingerprint: fingerprintOf(entry.id, usesLevels), usesLevels, days };
  },
);

afterAll(() => {
  const sorted = Object.entries(table).sort(([a], [b]) => a.localeCompare(b));
  const text = JSON.stringify(Object.fromEntries(sorted));
  writeFileSync(MEDAL_TABLE, `${text.replace(/"\d{4}-|"[\w-]+":\{"fingerprint/g, '\n$&')}\n`);
});
