import { teleport } from '#kit/run/bodies.ts';

const BOUNCES = ['brick', 'dent', 'paddle', 'wall'];

export const bounces = (cues) => cues.filter(({ type }) => BOUNCES.includes(type));

/** A ball's tilt from vertical in degrees, positive to the right. */
export const tilt = ({ heading }) => (Math.atan2(heading.x, Math.abs(heading.y)) * 180) / Math.PI;

/** Starts the run if need be, and sends its first ball from (x, y). 0° is up, 180° down. */
export function throwBall(run, x, y, degrees) {
  if (run.scene.phase === 'waiting') run.tap('launch');
  const [ball] = run.scene.balls;
  const angle = (degrees * Math.PI) / 180;
  teleport(ball.body, x, y);
  ball.heading = { x: Math.sin(angle), y: -Math.cos(angle) };
  return ball;
}

/** The standing brick that a ball is inside, if any. */
export function brickAround({ bricks }, { body }) {
  const inside = (from, to, start, length) => to > start + 1e-6 && from < start + length - 1e-6;
  return bricks.find(
    ({ x, y, width, height }) =>
      inside(body.y, body.bottom, y, height) && inside(body.x, body.right, x, width),
  );
}
