import { loadGameWithBot, playRuns } from '../../src/game/bots/bot-runs';
import { runInSlices } from '../../src/game/bots/time-slices';
import { findGame } from '../../src/lib/games';
import { median } from '../../src/pages/tune/playtest/summary';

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
  const runs = await runInSlices(playRuns(game, plans));
  return median(runs.map(({ ticks }) => ticks / 60));
}

export const isRealTime = (id) => !findGame(id).modes.classic.turnBased;
