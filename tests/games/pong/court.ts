import { teleport } from '#kit/run/bodies.ts';

/** Puts the ball in flight. */
export function throwBall({ scene }, x, y, flight = {}) {
  teleport(scene.ball.body, x, y);
  Object.assign(scene.ball, { direction: -1, angle: 0, spin: 0, speed: 6, ...flight });
}

/** Plays until the next cue of a type, and returns it. */
export function next(run, type) {
  run.step();
  run.until(({ cues }) => cues.some((cue) => cue.type === type), 3600);
  return run.scene.cues.find((cue) => cue.type === type);
}

/** Returns every ball by dragging, `offset()` px from the paddle's middle, for up to `ticks`. */
export function returnAll(run, offset, ticks) {
  const { scene } = run;
  let aim = offset();
  while (!scene.result && scene.tick < ticks) {
    run.hands.aim('y', scene.ball.landing(scene.left.paddle, 400) + aim);
    if (run.step().some(({ type }) => type === 'hit')) aim = offset();
  }
}
