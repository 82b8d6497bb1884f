import type { Box } from '../kit/run/maths';

export const SHIP_HEIGHT = 28;
/** A bomb must strike this share of the ship's width, around its middle. */
export const SHIP_CORE = 0.7;
/** The moon's surface under the ship, which keeps a dragging finger from hiding it. */
export const GROUND = 30;
/** The fleet turns this far from each side. */
export const MARGIN = 6;
export const BULLET = { width: 4, height: 12 };
export const BOMB = { width: 6, height: 12 };
export const SAUCER = { y: 38, width: 48, height: 22 };
export const SHIELD_CELL = 6;
export const SHIELD_SHAPE = ['....##....', '.#.####.#.', '##########', '##########', '.########.'];
export const SHIELD_WIDTH = 10 * SHIELD_CELL;
export const SHIELD_HEIGHT = SHIELD_SHAPE.length * SHIELD_CELL;

type Sizes = Readonly<
  Record<'fieldHeight' | 'rows' | 'columns' | 'alienSize' | 'alienGap', number>
>;

/** The top of the ship. An alien that gets this low has landed. */
export function landingLine({ fieldHeight }: Sizes): number {
  return fieldHeight - GROUND - SHIP_HEIGHT;
}

export function shieldTop(sizes: Sizes): number {
  return landingLine(sizes) - SHIELD_HEIGHT - 20;
}

/** The length of a row or column of `count` aliens. */
export function fleetSpan(count: number, { alienSize, alienGap }: Sizes): number {
  return count * (alienSize + alienGap) - alienGap;
}

export function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/** All that a rising or falling body covered in its last step, so that nothing is jumped over. */
export function pathOf({
  x,
  y,
  width,
  height,
  prev,
}: Box & { readonly prev: { readonly y: number } }): Box {
  return { x, y: Math.min(y, prev.y), width, height: height + Math.abs(y - prev.y) };
}
