import type { Point } from '../kit/run/maths';
import { kicksOf, turned, type Turn } from './kicks';
import { bottomOf, type Piece } from './pieces';
import type { Well } from './well';

export type Spin = 'none' | 'mini' | 'full';

/** The corners of the T's square, clockwise from the top left. A facing points between two. */
const CORNERS: readonly Point[] = [
  { x: 0, y: 2 },
  { x: 2, y: 2 },
  { x: 2, y: 0 },
  { x: 0, y: 0 },
];

/** The piece in play, from its entry until it locks or is held. */
export class FallingPiece {
  /** How long it has rested since the lock delay last began. */
  restTicks = 0;
  private resets = 0;
  private hasLanded = false;
  private lowest: number;
  /** The part of a row that gravity has built up. */
  private pull = 0;
  /** Set while the last thing that moved it was a turn. */
  private kick: Point | undefined;

  constructor(
    public piece: Piece,
    private readonly well: Well,
    private readonly allowedResets: () => number,
  ) {
    this.lowest = bottomOf(piece);
  }

  get isResting(): boolean {
    return !this.well.fits(this.piece, 1);
  }

  /** Three filled corners make a T-spin. It is full if the T faces two of them, or kicked 1 by 2. */
  get spin(): Spin {
    const { piece, kick, well } = this;
    if (piece.kind !== 'T' || !kick) return 'none';
    const filled = CORNERS.map(({ x, y }) => well.isFilled(piece.x + x, piece.y + y));
    if (filled.filter(Boolean).length < 3) return 'none';
    const facesTwo = filled[piece.facing] && filled[turned(piece.facing, 1)];
    return facesTwo || Math.abs(kick.x * kick.y) === 2 ? 'full' : 'mini';
  }

  snapshot(): unknown {
    const { piece, restTicks, resets, hasLanded, lowest, pull, kick } = this;
    return { ...piece, restTicks, resets, hasLanded, lowest, pull, kick };
  }

  shift(columns: number): boolean {
    return this.tryMove({ ...this.piece, x: this.piece.x + columns });
  }

  rotate(turn: Turn): boolean {
    const { kind, facing, x, y } = this.piece;
    return kicksOf(kind, facing, turn).some((kick) =>
      this.tryMove({ kind, facing: turned(facing, turn), x: x + kick.x, y: y + kick.y }, kick),
    );
  }

  /** Returns how many of the rows it could fall. */
  fall(rows: number): number {
    const fallen = rows > 0 ? Math.min(rows, this.well.dropDistance(this.piece)) : 0;
    if (fallen > 0) this.moveTo({ ...this.piece, y: this.piece.y - fallen });
    return fallen;
  }

  /** One tick of gravity. Returns the whole rows fallen. */
  applyGravity(rowsPerTick: number): number {
    this.pull += rowsPerTick;
    // Sixty sixtieths must make a row, whatever the rounding.
    const rows = Math.floor(this.pull + 1e-9);
    const fallen = this.fall(rows);
    this.pull = this.isResting ? 0 : this.pull - rows;
    return fallen;
  }

  /** One tick of the lock delay. Once the resets are spent it runs in the air too, so kicks cannot stall it. */
  isDueToLock(delayTicks: number): boolean {
    const { isResting } = this;
    this.hasLanded ||= isResting;
    const isUsedUp = this.hasLanded && this.resets >= this.allowedResets();
    if (!isResting && !isUsedUp) this.restTicks = 0;
    else if (this.restTicks++ >= delayTicks) return isResting;
    return false;
  }

  private tryMove(piece: Piece, kick?: Point): boolean {
    if (!this.well.fits(piece)) return false;
    if (this.hasLanded && this.resets < this.allowedResets()) {
      this.resets++;
      this.restTicks = 0;
    }
    this.moveTo(piece, kick);
    return true;
  }

  private moveTo(piece: Piece, kick?: Point): void {
    this.piece = piece;
    this.kick = kick;
    const bottom = bottomOf(piece);
    if (bottom >= this.lowest) return;
    this.lowest = bottom;
    this.resets = 0;
    this.restTicks = 0;
    this.hasLanded = false;
  }
}
