import type { Point } from '../kit/run/maths';

// In the rules, x runs right from the left wall and y runs up from the floor.

export const KINDS = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type Kind = (typeof KINDS)[number];

/** Quarter turns clockwise from the way a piece enters. */
export type Facing = 0 | 1 | 2 | 3;
export const FACINGS = [0, 1, 2, 3] as const;

/** A piece in the well. (x, y) is the bottom left of the square in which it turns. */
export interface Piece extends Point {
  readonly kind: Kind;
  readonly facing: Facing;
}

const SQUARES: Readonly<Record<Kind, readonly string[]>> = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
};

export function boxSizeOf(kind: Kind): number {
  return SQUARES[kind].length;
}

function allFacings(kind: Kind): Point[][] {
  const last = boxSizeOf(kind) - 1;
  let cells = SQUARES[kind].flatMap((row, down) =>
    row.split('').flatMap((mark, x) => (mark === '#' ? [{ x, y: last - down }] : [])),
  );
  return FACINGS.map((facing) => {
    if (facing > 0) cells = cells.map(({ x, y }) => ({ x: y, y: last - x }));
    return cells;
  });
}

const SHAPES = new Map(KINDS.map((kind) => [kind, allFacings(kind)]));

/** The four cells, within the piece's square. */
export function shapeOf(kind: Kind, facing: Facing): readonly Point[] {
  return SHAPES.get(kind)?.[facing] ?? [];
}

export function cellsOf(piece: Piece): Point[] {
  return shapeOf(piece.kind, piece.facing).map(({ x, y }) => ({ x: piece.x + x, y: piece.y + y }));
}

export function bottomOf(piece: Piece): number {
  return Math.min(...cellsOf(piece).map(({ y }) => y));
}

/** Flat side down, just above the line, in the middle or to the left of it. */
export function spawnPiece(kind: Kind, columns: number, rows: number): Piece {
  const piece: Piece = { kind, facing: 0, x: Math.floor((columns - boxSizeOf(kind)) / 2), y: 0 };
  return { ...piece, y: rows - bottomOf(piece) };
}
