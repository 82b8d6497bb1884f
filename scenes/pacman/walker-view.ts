import type { Point } from '../kit/run/maths';
import { CELL, centerOf, FIELD } from './layout';
import { gap } from './maze';
import type { Walker } from './walker';

/** Where to draw someone: in two places while it is half way through the tunnel's ends. */
export function placesOf({ previous, position }: Walker, alpha: number): Point[] {
  const back = gap(position, previous);
  const { x, y } = centerOf({
    x: position.x + back.x * (1 - alpha),
    y: position.y + back.y * (1 - alpha),
  });
  return [x, x - FIELD.width, x + FIELD.width]
    .filter((copy) => copy > -CELL && copy < FIELD.width + CELL)
    .map((copy) => ({ x: copy, y }));
}
