import type { Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import { GameScene } from '../kit/run/game-scene';
import type { Box } from '../kit/run/maths';
import { TICKS_PER_SECOND, ticksFromMs } from '../kit/run/time';
import { AutoShift } from './auto-shift';
import { Falling } from './falling';
import { gravityAt } from './gravity';
import type { Turn } from './kicks';
import { cellCenter, FIELD, gridOf } from './layout';
import { bottomOf, cellsOf, entering, KINDS, type Kind, type Piece } from './pieces';
import { Streaks, type Award } from './scoring';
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
  | { readonly type: 'shift' | 'soft' | 'refused' | 'hold' | 'level' | 'topOut' };

export class TetrisScene extends GameScene<TetrisTuning, TetrisCue> {
  readonly field = FIELD;
  readonly grid = gridOf(this.tuning);
  readonly well = new Well(this.tuning.columns);
  readonly streaks = new Streaks();
  /** At least a bag's worth of the pieces to come. */
  readonly queue: Kind[] = [];
  falling = this.bringIn(this.takeNext());
  held: Kind | undefined;
  canHold = true;
  lines = 0;
  placed = 0;
  private readonly autoShift = new AutoShift(this.optionTicks('das'), this.optionTicks('arr'));
  private guardedUntil = -1;
  private isOver = false;

  get level(): number {
    return Number(this.setup.options.level) + Math.floor(this.lines / this.tuning.linesPerLevel);
  }

  get lockTicks(): number {
    return ticksFromMs(this.tuning.lockDelay);
  }

  snapshot(): unknown {
    const { well, queue, held, canHold, lines, placed, streaks, autoShift, guardedUntil } = this;
    const piece = this.falling.snapshot();
    return {
      rows: well.rows,
      piece,
      queue,
      held,
      canHold,
      lines,
      placed,
      streaks,
      autoShift,
      guardedUntil,
    };
  }

  override hud(): HudItem[] {
    return [
      { label: 'Level', value: this.level },
      { label: 'Lines', value: this.lines },
    ];
  }

  override figures(): Figure[] {
    const { rows, lockDelay, lockResets } = this.tuning;
    const speedAt = (level: number): number => gravityAt(level, this.tuning) * TICKS_PER_SECOND;
    return [
      { label: 'Fall speed now', value: speedAt(this.level), unit: 'rows/s' },
      ...[1, 5, 10, 15].map((level) => ({
        label: `Time to the floor at level ${level}`,
        value: rows / speedAt(level),
        unit: 's',
      })),
      {
        label: 'Longest stall on one row',
        value: (lockDelay * (lockResets + 1)) / 1000,
        unit: 's',
      },
    ];
  }

  override hitBoxes(): Box[] {
    const { cell } = this.grid;
    return cellsOf(this.falling.piece).map(({ x, y }) => ({
      ...cellCenter(this.grid, x - 0.5, y + 0.5),
      width: cell,
      height: cell,
    }));
  }

  /** There is no pause between pieces, so every press acts on one, in the order it was made. */
  protected play(input: TickInput): void {
    for (const action of input.presses) {
      this.act(action);
      if (this.isOver) return;
    }
    this.shift(this.autoShift.columns(input));

    // The press itself moved one row, so that a tap or a drag is exact.
    const soft = input.held('down') && !input.pressed('down');
    const gravity = gravityAt(this.level, this.tuning) * (soft ? this.tuning.softDropFactor : 1);
    const fallen = this.falling.sink(gravity);
    if (soft) this.paySoftDrop(fallen);
    if (!this.falling.isDueToLock(this.lockTicks)) return;
    this.guardedUntil = this.tick + ticksFromMs(this.tuning.dropGuard);
    this.lock();
  }

  private optionTicks(id: string): number {
    return ticksFromMs(Number(this.setup.options[id]));
  }

  private act(action: string): void {
    if (action === 'left' || action === 'right') {
      this.autoShift.press(action);
      if (!this.shift(action === 'left' ? -1 : 1)) this.cue({ type: 'refused' });
    } else if (action === 'rotateRight' || action === 'rotateLeft') {
      const turn = action === 'rotateRight' ? 1 : -1;
      this.cue(this.falling.rotate(turn) ? { type: 'rotate', turn } : { type: 'refused' });
    } else if (action === 'down') this.paySoftDrop(this.falling.fall(1));
    else if (action === 'drop') this.hardDrop();
    else if (action === 'hold') this.hold();
  }

  private shift(columns: number): boolean {
    let moved = 0;
    while (moved < Math.abs(columns) && this.falling.shift(Math.sign(columns))) moved++;
    if (moved > 0) this.cue({ type: 'shift' });
    return moved > 0;
  }

  private paySoftDrop(rows: number): void {
    this.score += rows * this.tuning.softDropScore;
    if (rows > 0) this.cue({ type: 'soft' });
  }

  private hardDrop(): void {
    if (this.tick <= this.guardedUntil) return;
    const rows = this.falling.fall(Infinity);
    this.score += rows * this.tuning.hardDropScore;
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
    const cleared = this.well.settle(piece);
    const placement = { lines: cleared.length, spin, allClear: this.well.rows.length === 0 };
    const award = this.streaks.award(placement, level, this.tuning);
    this.score += award.points;
    this.lines += award.lines;
    this.placed++;
    this.canHold = true;
    this.recordFeats(award);
    this.cue({ type: 'lock', piece, cleared, award });
    if (this.level > level) this.cue({ type: 'level' });

    if (award.lines === 0 && bottomOf(piece) >= this.tuning.rows)
      this.topOut('Locked above the line');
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
  private bringIn(kind: Kind): Falling {
    const piece = entering(kind, this.well.columns, this.tuning.rows);
    const falling = new Falling(piece, this.well, () => this.tuning.lockResets);
    if (this.well.fits(piece)) falling.fall(1);
    return falling;
  }

  private start(kind: Kind): void {
    this.falling = this.bringIn(kind);
    if (!this.well.fits(this.falling.piece)) this.topOut('No room for the next piece');
  }

  private topOut(reason: string): void {
    this.isOver = true;
    this.cue({ type: 'topOut' });
    this.end({ outcome: 'loss', reason });
  }
}
