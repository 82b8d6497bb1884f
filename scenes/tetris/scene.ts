import type { Ending, Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import { GameScene } from '../kit/run/game-scene';
import type { Box } from '../kit/run/maths';
import { TICKS_PER_SECOND, ticksFromMs } from '../kit/run/time';
import { AutoShift } from './auto-shift';
import { FallingPiece } from './falling-piece';
import { figuresOf, hudOf } from './figures';
import { isFinesseFault } from './finesse';
import { gravityAt, softDropAt } from './gravity';
import type { Turn } from './kicks';
import { cellCenter, FIELD, gridOf } from './layout';
import { bottomOf, cellsOf, spawnPiece, KINDS, type Kind, type Piece } from './pieces';
import { Scoring, type Award } from './scoring';
import type { TetrisTuning } from './tuning';
import { Well, type ClearedRow } from './well';

export interface LockCue {
  readonly type: 'lock';
  readonly piece: Piece;
  readonly cleared: readonly ClearedRow[];
  readonly award: Award;
}

export type TetrisCue =
  | LockCue
  | { readonly type: 'rotate'; readonly turn: Turn }
  | { readonly type: 'drop'; readonly piece: Piece; readonly rows: number }
  | { readonly type: 'shift' | 'soft' | 'refused' | 'hold' | 'level' | 'topOut' | 'finish' };

const TURNS: Readonly<Record<string, Turn>> = { rotateRight: 1, rotateLeft: -1, rotateHalf: 2 };

export class TetrisScene extends GameScene<TetrisTuning, TetrisCue> {
  readonly field = FIELD;
  readonly grid = gridOf(this.tuning);
  readonly well = new Well(this.tuning.columns);
  readonly scoring = new Scoring();
  /** At least a bag's worth of the pieces to come. */
  readonly queue: Kind[] = [];
  falling = this.spawn(this.takeNext());
  held: Kind | undefined;
  canHold = true;
  lines = 0;
  placed = 0;
  /** Every press of the run. */
  keys = 0;
  finesseFaults = 0;
  /** The ticks played when the last piece locked. */
  lockedAt = 0;
  private readonly autoShift = new AutoShift(this.optionTicks('das'), this.optionTicks('arr'));
  private guardedUntil = -1;
  private isOver = false;
  /** The moves and turns pressed for the piece in play. */
  private steeringKeys = 0;

  get level(): number {
    return Number(this.setup.options.level) + Math.floor(this.lines / this.tuning.linesPerLevel);
  }

  get lockTicks(): number {
    return ticksFromMs(this.tuning.lockDelay);
  }

  /** A sprint is a race to `lineGoal` rows, and scores nothing else. */
  get isSprint(): boolean {
    return this.tuning.lineGoal > 0;
  }

  snapshot(): unknown {
    const { well, queue, held, canHold, lines, placed, scoring, autoShift, guardedUntil } = this;
    const piece = this.falling.snapshot();
    return {
      rows: well.rows,
      piece,
      queue,
      held,
      canHold,
      lines,
      placed,
      streaks: scoring,
      autoShift,
      guardedUntil,
    };
  }

  override hud(): HudItem[] {
    return hudOf(this);
  }

  override figures(): Figure[] {
    return figuresOf(this);
  }

  override hitBoxes(): Box[] {
    const { cell } = this.grid;
    return cellsOf(this.falling.piece).map(({ x, y }) => ({
      ...cellCenter(this.grid, x - 0.5, y + 0.5),
      width: cell,
      height: cell,
    }));
  }

  protected play(input: TickInput): void {
    this.movePiece(input);
    if (!this.isOver && this.tick + 1 === this.tuning.timeLimit * TICKS_PER_SECOND)
      this.finish({ outcome: 'timeout', reason: 'Out of time' });
  }

  /** There is no pause between pieces, so every press acts on one, in the order it was made. */
  private movePiece(input: TickInput): void {
    for (const action of input.presses) {
      this.act(action);
      if (this.isOver) return;
    }
    this.shift(this.autoShift.columns(input));

    // The press itself moved one row, so that a tap or a drag is exact.
    const soft = input.held('down') && !input.pressed('down');
    const gravity = soft
      ? softDropAt(this.level, this.tuning, this.setup.options.sdf)
      : gravityAt(this.level, this.tuning);
    const fallen = this.falling.applyGravity(gravity);
    if (soft) this.scoreSoftDrop(fallen);
    if (!this.falling.isDueToLock(this.lockTicks)) return;
    this.guardedUntil = this.tick + ticksFromMs(this.tuning.dropGuard);
    this.lock();
  }

  private optionTicks(id: string): number {
    return ticksFromMs(Number(this.setup.options[id]));
  }

  private act(action: string): void {
    const turn = TURNS[action];
    this.keys++;
    if (turn || action === 'left' || action === 'right') this.steeringKeys++;
    if (action === 'left' || action === 'right') {
      this.autoShift.press(action, this.tuning.keepCharge);
      if (!this.shift(action === 'left' ? -1 : 1)) this.cue({ type: 'refused' });
    } else if (turn) {
      this.cue(this.falling.rotate(turn) ? { type: 'rotate', turn } : { type: 'refused' });
    } else if (action === 'down') this.scoreSoftDrop(this.falling.fall(1));
    else if (action === 'drop') this.hardDrop();
    else if (action === 'hold') this.hold();
  }

  private shift(columns: number): boolean {
    let moved = 0;
    while (moved < Math.abs(columns) && this.falling.shift(Math.sign(columns))) moved++;
    if (moved > 0) this.cue({ type: 'shift' });
    return moved > 0;
  }

  private addPoints(points: number): void {
    if (!this.isSprint) this.score += points;
  }

  private scoreSoftDrop(rows: number): void {
    this.addPoints(rows * this.tuning.softDropScore);
    if (rows > 0) this.cue({ type: 'soft' });
  }

  private hardDrop(): void {
    if (this.tick <= this.guardedUntil) return;
    const rows = this.falling.fall(Infinity);
    this.addPoints(rows * this.tuning.hardDropScore);
    this.cue({ type: 'drop', piece: this.falling.piece, rows });
    this.lock();
  }

  private hold(): void {
    if (!this.canHold) return this.cue({ type: 'refused' });
    const next = this.held ?? this.takeNext();
    this.held = this.falling.piece.kind;
    this.canHold = false;
    this.cue({ type: 'hold' });
    this.start(next);
  }

  private lock(): void {
    const { piece, spin } = this.falling;
    const { level } = this;
    const { lineGoal, rows } = this.tuning;
    if (isFinesseFault(piece, this.well, this.steeringKeys)) this.finesseFaults++;
    const cleared = this.well.settle(piece);
    const placement = { lines: cleared.length, spin, allClear: this.well.rows.length === 0 };
    const award = this.scoring.award(placement, level, this.tuning);
    this.addPoints(award.points);
    this.lines += award.lines;
    if (this.isSprint) this.score = Math.min(this.lines, lineGoal);
    this.placed++;
    this.lockedAt = this.tick + 1;
    this.canHold = true;
    this.recordFeats(award);
    this.cue({ type: 'lock', piece, cleared, award });
    if (this.level > level && !this.isSprint) this.cue({ type: 'level' });

    if (this.isSprint && this.lines >= lineGoal)
      this.finish({ outcome: 'win', reason: `${lineGoal} lines cleared`, timed: true });
    else if (award.lines === 0 && bottomOf(piece) >= rows) this.topOut('Locked above the line');
    else this.start(this.takeNext());
  }

  private recordFeats({ lines, spin }: Award): void {
    this.countFeat('lines', lines);
    if (lines === 4) this.countFeat('quads');
    if (lines >= 2 && spin === 'full') this.countFeat('spinDoubles');
  }

  private takeNext(): Kind {
    while (this.queue.length <= KINDS.length) this.queue.push(...this.course.shuffled(KINDS));
    return this.queue.shift() as Kind;
  }

  /** A piece enters above the line, and steps down a row at once if it can. */
  private spawn(kind: Kind): FallingPiece {
    const piece = spawnPiece(kind, this.well.columns, this.tuning.rows);
    const falling = new FallingPiece(piece, this.well, () => this.tuning.lockResets);
    if (this.well.fits(piece)) falling.fall(1);
    return falling;
  }

  private start(kind: Kind): void {
    this.falling = this.spawn(kind);
    this.steeringKeys = 0;
    if (!this.well.fits(this.falling.piece)) this.topOut('No room for the next piece');
  }

  private topOut(reason: string): void {
    this.finish({ outcome: 'loss', reason });
  }

  private finish(ending: Ending): void {
    this.isOver = true;
    this.cue({ type: ending.outcome === 'loss' ? 'topOut' : 'finish' });
    this.end(this.isSprint && !ending.timed ? { ...ending, unfinished: true } : ending);
  }
}
