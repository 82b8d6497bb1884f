import type { Direction } from '../contract/controls';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const STEPS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/**
 * The cosine (x) and sine (y) of an angle from -180° to 180°. A power series gives the same bits in
 * every browser, which `Math.cos` and `Math.sin` do not promise.
 */
export function unitVector(degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  let x = 0;
  let y = 0;
  let term = 1;
  for (let power = 0; power < 28; power += 2) {
    x += term;
    term *= angle / (power + 1);
    y += term;
    term *= -angle / (power + 2);
  }
  return { x, y };
}
