import { loadGameWithBot, playRun } from '#game/bots/bot-runs.ts';
import { runInSlices } from '#game/bots/time-slices.ts';
import { findGame } from '#lib/games.ts';
import { median } from '#pages/studio/playtest/summary.ts';

/** How long the novice bot lasts in Classic with some values changed, on seeds that Balance never deals. */
export async function medianSeconds(id, changes, seeds, mostSeconds) {
  const entry = findGame(id);
  const game = await loadGameWithBot(entry);
  const plain = game.runtime.setupFor(entry, game.playable, { seed: '' });
  const plans = Array.from({ length: seeds }, (_, index) => ({
    setup: { ...plain, tuning: { ...plain.tuning, ...changes }, seed: `bench-${index}` },
    skill: 'novice',
    limit: mostSeconds * 60,
  }));
  const runs = await runInSlices(
    (function* () {
      const played = [];
      for (const plan of plans) played.push(yield* playRun(game, plan));
      return played;
    })(),
  );
  return median(runs.map(({ ticks }) => ticks / 60));
}

export const isRealTime = (id) => !findGame(id).modes.classic.turnBased;
