import { loadGameWithBot, MINUTE } from '#game/bots/bot-runs.ts';
import { runInSlices } from '#game/bots/time-slices.ts';
import { findGame } from '#lib/games.ts';
import { RunLog, sharedSeed } from '#pages/studio/playtest/run-log.ts';

/**
 * Times the studio's own playtest code. Runs that end early would flatter it, so it plays
 * more of them until 100 whole minutes have been played.
 */
export async function timePlaytest(id, mode, skill) {
  const game = findGame(id);
  const rig = await loadGameWithBot(game);
  const setup = rig.runtime.setupFor(game, rig.playable, { mode, seed: '' });
  const play = new RunLog().playerOf(rig, setup);
  let runs = 0;
  function* work() {
    for (let ticks = 0; ticks < 100 * MINUTE; runs++) {
      const run = yield* play(skill, setup.tuning, sharedSeed(runs), { seconds: 60 });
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
