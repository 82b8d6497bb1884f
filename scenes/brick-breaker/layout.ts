/** The room under the paddle, which keeps a dragging finger from hiding it. */
const PIT = 30;

/** The bricks along each side of a level. */
export const LEVEL_SIZE = 10;

export const CAPSULE = { width: 36, height: 20 };
export const POWERS = ['multi', 'wide', 'laser'] as const;
export type Power = (typeof POWERS)[number];

type Sizes = Readonly<
  Record<
    'fieldHeight' | 'paddleHeight' | 'rows' | 'columns' | 'brickWidth' | 'brickHeight' | 'brickGap',
    number
  >
>;

export function paddleTop({ fieldHeight, paddleHeight }: Sizes): number {
  return fieldHeight - PIT - paddleHeight;
}

export function wallWidth({ columns, brickWidth, brickGap }: Sizes): number {
  return columns * (brickWidth + brickGap) - brickGap;
}

export function wallHeight({ rows, brickHeight, brickGap }: Sizes): number {
  return rows * (brickHeight + brickGap) - brickGap;
}
