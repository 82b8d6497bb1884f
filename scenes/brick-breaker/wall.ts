import type { Box, Point } from '../kit/run/maths';
import { wallWidth } from './layout';
import { sweep, type Contact } from './sweep';
import type { BrickTuning } from './tuning';

export interface Brick extends Box {
  /** Its place in the blend of colours, from 0 to `rows` - 1. */
  readonly row: number;
  readonly accent?: true;
  /** How many hits a tough brick takes in all, and how many of them are left. */
  readonly toughness?: number;
  hitsLeft?: number;
}

export interface BrickHit extends Contact {
  readonly brick: Brick;
}

/** The wall that a level's rows describe. Without them it is full. */
export function buildWall(tuning: BrickTuning, level?: readonly string[]): Brick[] {
  const { rows, columns, brickWidth: width, brickHeight: height, brickGap } = tuning;
  const lines = level ?? Array<string>(rows).fill('#'.repeat(columns));
  // The colours blend from the top row to the lowest that has a brick.
  const lowest = Math.max(1, ...lines.map((line, index) => (/[^.]/.test(line) ? index : 0)));
  const left = (tuning.fieldWidth - wallWidth(tuning)) / 2;
  return lines.flatMap((line, index) =>
    line.split('').flatMap((mark, column): Brick[] => {
      const x = left + column * (width + brickGap);
      const y = tuning.wallTop + index * (height + brickGap);
      const row = Math.round((index * (rows - 1)) / lowest);
      const brick = { x, y, width, height, row };
      if (mark === '.') return [];
      if (mark === '#') return [brick];
      if (mark === 'o') return [{ ...brick, accent: true }];
      return [{ ...brick, toughness: Number(mark), hitsLeft: Number(mark) }];
    }),
  );
}

/** The first brick that a moving box meets. On a seam, it is the one that the box covers more of. */
export function firstHit(bricks: readonly Brick[], from: Box, move: Point): BrickHit | undefined {
  const reach = Math.abs(move.y) + 1;
  const offCenter = ({ x, width }: Brick): number =>
    Math.abs(x + width / 2 - (from.x + move.x + from.width / 2));
  let first: BrickHit | undefined;
  for (const brick of bricks) {
    if (brick.y + brick.height < from.y - reach || brick.y > from.y + from.height + reach) continue;
    const contact = sweep(from, move, brick);
    if (!contact) continue;
    const sooner = !first || contact.share < first.share;
    if (sooner || (contact.share === first?.share && offCenter(brick) < offCenter(first.brick))) {
      first = { ...contact, brick };
    }
  }
  return first;
}

/** Where a body was before its last step. */
export function previousBox({ prev, width, height }: Box & { readonly prev: Point }): Box {
  return { x: prev.x, y: prev.y, width, height };
}
