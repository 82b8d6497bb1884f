import { logPilot } from '#kit/run/pilots.ts';
import { seeds } from '../harness/games';
import { mount } from '../harness/mount';

/** The shortest of a few novice runs that lasts at least two seconds. */
export function shortRun(game, mode) {
  const runs = seeds(6).map((seed) => {
    const run = game.start({ mode, seed, bot: 'novice' });
    const played = { result: run.finish(), recording: run.scene.recording() };
    run.destroy();
    return played;
  });
  return runs
    .filter(({ result }) => result.ticks >= 120)
    .reduce((best, run) => (run.result.ticks < best.result.ticks ? run : best));
}

/** Shows a recording in the host, and starts it. */
export const watch = (game, frames, { setup, log }) =>
  mount(game, frames, { setup, pilot: logPilot(log), autoStart: true });
