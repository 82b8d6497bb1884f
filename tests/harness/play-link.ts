import { Simulation } from '#kit/run/simulation.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';

/** A recording as the portal would play it from a link, with `legacy` values filled in. */
export function fitted({ entry, playable }, recording) {
  const fit = fitToGame(entry, playable, recording);
  if (!fit.ok) throw new Error(fit.obstacle);
  return fit.recording;
}

/** Plays a link's recording to its end. The lab page runs this too, so it must not need Node. */
export function playLink(game, recording) {
  const run = Simulation.replay(game.engine.phaser, game.playable, fitted(game, recording), 0);
  const { scene } = run;
  const scores = [];
  while (scene.tick < recording.ticks && !scene.result) {
    run.step();
    if (scene.score !== (scores.at(-1)?.[1] ?? 0)) scores.push([scene.tick, scene.score]);
  }
  const { outcome, tieBreak, feats } = scene.result ?? {};
  const played = { outcome, ticks: scene.tick, tieBreak, feats, scores };
  const stateHash = run.stateHash();
  run.destroy();
  return { played, stateHash };
}
