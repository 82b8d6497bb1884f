import { cellsOf, shapeOf, type Piece } from './pieces';

export const EMPTY = '.';

export interface ClearedRow {
  readonly y: number;
  readonly tiles: string;
}

/** The settled tiles. There is no ceiling: a piece may turn and lock above the line. */
export class Well {
  /** From the floor to the top of the stack. Each letter is the kind of piece that a tile came from. */
  rows: string[] = [];

  constructor(readonly columns: number) {}

  /** The walls and the floor count as filled. */
  isFilled(x: number, y: number): boolean {
    if (x < 0 || x >= this.columns || y < 0) return true;
    return y < this.rows.length && this.rows[y]?.[x] !== EMPTY;
  }

  fits(piece: Piece, drop = 0): boolean {
    return shapeOf(piece.kind, piece.facing).every(
      ({ x, y }) => !this.isFilled(piece.x + x, piece.y + y - drop),
    );
  }

  /** How many rows a piece can fall. */
  dropDistance(piece: Piece): number {
    let drop = 0;
    while (this.fits(piece, drop + 1)) drop++;
    return drop;
  }

  /** Sets a piece into the stack, and removes the rows that it fills. */
  settle(piece: Piece): ClearedRow[] {
    for (const { x, y } of cellsOf(piece)) {
      while (this.rows.length <= y) this.rows.push(EMPTY.repeat(this.columns));
      const row = this.rows[y] ?? '';
      this.rows[y] = row.slice(0, x) + piece.kind + row.slice(x + 1);
    }
    const cleared = this.rows.flatMap((tiles, y) => (tiles.includes(EMPTY) ? [] : [{ y, tiles }]));
    this.rows = this.rows.filter((tiles) => tiles.includes(EMPTY));
    return cleared;
  }
}
