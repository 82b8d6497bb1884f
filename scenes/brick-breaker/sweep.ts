import type { Box, Point } from '../kit/run/maths';

export interface Contact {
  /** How far through the move, from 0 to 1, the boxes first touch. */
  readonly share: number;
  /** The direction in which they meet. */
  readonly axis: 'x' | 'y';
}

function span(
  from: number,
  size: number,
  move: number,
  start: number,
  length: number,
): [number, number] {
  if (move === 0)
    return from + size > start && from < start + length ? [-Infinity, Infinity] : [1, 0];
  const near = (start - size - from) / move;
  const far = (start + length - from) / move;
  return move > 0 ? [near, far] : [far, near];
}

/** Where a moving box first meets a still one. Testing the whole move lets nothing tunnel. */
export function sweep(moving: Box, move: Point, still: Box): Contact | undefined {
  const [enterX, leaveX] = span(moving.x, moving.width, move.x, still.x, still.width);
  const [enterY, leaveY] = span(moving.y, moving.height, move.y, still.y, still.height);
  const enter = Math.max(enterX, enterY);
  const leave = Math.min(leaveX, leaveY);
  // The allowance is for rounding in a box that was just set down against the other.
  if (enter >= leave || enter < -1e-6 || enter > 1) return undefined;
  return { share: Math.max(0, enter), axis: enterX > enterY ? 'x' : 'y' };
}
