import type Phaser from 'phaser';
import { lerp, type Point } from './maths';

/** An Arcade body. Velocities are in pixels per tick. Remove one with `destroy()`. */
export type Body = Phaser.Physics.Arcade.Body;

/** Puts a body's centre somewhere, keeping its velocity. */
export function place(body: Body, x: number, y: number): void {
  body.position.set(x - body.width / 2, y - body.height / 2);
  body.updateCenter();
}

/** Like `place`, but the picture jumps there too. */
export function teleport(body: Body, x: number, y: number): void {
  place(body, x, y);
  body.prev.copy(body.position);
}

/** Changes a body's size around its centre. */
export function resize(body: Body, width: number, height: number): void {
  if (body.width === width && body.height === height) return;
  // Arcade's own `center` rounds an odd size down, which would make the body creep.
  const [x, y] = [body.x + body.width / 2, body.y + body.height / 2];
  body.setSize(width, height, false);
  teleport(body, x, y);
}

/** Where to draw a body's centre, `alpha` of the way through its last step. */
export function drawnCenter(body: Body, alpha: number): Point {
  return {
    x: lerp(body.prev.x, body.x, alpha) + body.width / 2,
    y: lerp(body.prev.y, body.y, alpha) + body.height / 2,
  };
}

/** A plain copy of a body's centre, for snapshots and cues. */
export function centerOf({ center }: Body): Point {
  return { x: center.x, y: center.y };
}
