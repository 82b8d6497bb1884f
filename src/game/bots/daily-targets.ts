import type { GameEntry } from '#kit/contract/entry.ts';
import type { Day } from '#lib/days.ts';
import { dailySeed } from '#runs/daily/seed.ts';
import { shippedTargets, type MedalTargets } from '#runs/daily/medals.ts';
import { loadGameWithBot } from './bot-runs';
import { findMedalTargets } from './medal-targets';
import { runInSlices } from './time-slices';

const found = new Map<string, MedalTargets | undefined>();

/** A date's medal targets. If the site came without them, the bots play the course now. */
export async function dailyTargets(entry: GameEntry, day: Day): Promise<MedalTargets | undefined> {
  const key = `${entry.id} ${day}`;
  const known = found.get(key) ?? (await shippedTargets(entry.id, day));
  if (known) return known;
  const game = await loadGameWithBot(entry);
  const setup = game.runtime.setupFor(entry, game.playable, { seed: dailySeed(day) });
  found.set(key, await runInSlices(findMedalTargets(game, setup)));
  return found.get(key);
}
