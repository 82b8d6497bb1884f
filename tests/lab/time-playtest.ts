import { loadGameWithBot, MINUTE, playRun } from '#game/bots/bot-runs.ts';
import { runInSlices } from '#game/bots/time-slices.ts';
import { findGame } from '#lib/games.ts';
import { RUNS_PER_SKILL, seeded } from '#pages/studio/playtest/playtest.ts';

/**
 * Times the studio's own playtest code. Runs that end early would flatter it, so it plays
 * more of them until 100 whole minutes have been played.
 */
export async function timePlaytest(id, mode, skill) {
  const game = findGame(id);
  const rig = await loadGameWithBot(game);
  const setup = rig.runtime.setupFor(game, rig.playable, { mode, seed: '' });
  let runs = 0;
  function* work() {
    for (let ticks = 0; ticks < RUNS_PER_SKILL * MINUTE; runs++) {
      const run = yield* playRun(rig, { setup: seeded(setup, runs), skill, limit: MINUTE });
      ticks += Math.max(1, run.ticks);
    }
  }

  const start = performance.now();
  let last = start;
  let longestSliceMs = 0;
  await runInSlices(work(), new AbortController().signal, () => {
    const now = performance.now();
    [longestSliceMs, last] = [Math.max(longestSliceMs, now - last), now];
  });
  return { runs, longestSliceMs, seconds: (performance.now() - start) / 1000 };
}
