import { DIRECTIONS, type Direction } from '../kit/contract/controls';
import type { Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import { GameScene } from '../kit/run/game-scene';
import type { Box } from '../kit/run/maths';
import { cellCenter, FIELD, TRAY } from './layout';
import { isStuck, slide, valueOfRank, type Path } from './rules';
import { describeNewTile, describeSlide, describeTray } from './speech';
import type { MergeTuning } from './tuning';

export interface SlideCue {
  readonly type: 'slide';
  readonly paths: readonly Path[];
  readonly newCell: number;
  readonly points: number;
}

export type MergeCue =
  | SlideCue
  | { readonly type: 'blocked'; readonly direction: Direction }
  | { readonly type: 'undo'; readonly paths: readonly Path[] }
  | { readonly type: 'goal'; readonly rank: number }
  | { readonly type: 'refused' | 'stuck' };

/** The random choices for one new tile. */
interface Roll {
  /** From 0 to 100. Below `twoChance` it is a 2. */
  readonly percent: number;
  /** The tile takes the first of these cells that is empty. */
  readonly order: readonly number[];
}

interface Turn {
  readonly cells: number[];
  readonly score: number;
  readonly paths: readonly Path[];
}

export class MergeScene extends GameScene<MergeTuning, MergeCue> {
  readonly field = FIELD;
  readonly size = this.tuning.gridSize;
  cells = Array.from({ length: this.size * this.size }, () => 0);
  moves = 0;
  /** The trays before the latest moves, each with the roll that the move used. */
  private readonly past: (Turn & { readonly roll: Roll })[] = [];
  /** Rolls handed back by undo, to be used again before any new one is drawn. */
  private readonly returned: Roll[] = [];

  get topRank(): number {
    return Math.max(...this.cells);
  }

  snapshot(): unknown {
    const { cells, moves, past, returned } = this;
    return { cells, moves, undoable: past.length, returned };
  }

  override hud(): HudItem[] {
    return [
      { label: 'Top tile', value: valueOfRank(this.topRank) },
      { label: 'Moves', value: this.moves },
    ];
  }

  override figures(): Figure[] {
    const goal = valueOfRank(this.tuning.goalDoublings);
    const newTile = 4 - this.tuning.twoChance / 50;
    return [
      { label: 'Goal tile', value: goal, unit: '' },
      { label: 'Average new tile', value: newTile, unit: '' },
      { label: 'Moves to the goal, about', value: Math.round(goal / newTile), unit: 'moves' },
    ];
  }

  override hitBoxes(): Box[] {
    const side = TRAY.side / this.size;
    return this.cells.flatMap((rank, cell) => {
      const { x, y } = cellCenter(cell, this.size);
      return rank ? [{ x: x - side / 2, y: y - side / 2, width: side, height: side }] : [];
    });
  }

  protected override tieBreak(): number {
    return this.moves;
  }

  protected override setUp(): void {
    for (let tile = 0; tile < this.tuning.startTiles; tile++) this.addTile(this.nextRoll());
  }

  protected override startsRun(input: TickInput): boolean {
    return input.presses.length > 0;
  }

  /** Every press is played in order, however many share a tick. */
  protected play(input: TickInput): void {
    for (const action of input.presses) {
      const direction = DIRECTIONS.find((name) => name === action);
      if (direction) this.move(direction);
      else if (action === 'undo') this.undo();
      else if (action === 'read') this.announce(describeTray(this.cells, this.size));
      if (isStuck(this.cells, this.size)) return this.finish();
    }
  }

  private nextRoll(): Roll {
    return (
      this.returned.pop() ?? {
        percent: this.course.between(0, 100),
        order: this.course.shuffled([...this.cells.keys()]),
      }
    );
  }

  /** Returns its cell. A move that shifts anything always leaves one empty. */
  private addTile({ percent, order }: Roll): number {
    const cell = order.find((candidate) => this.cells[candidate] === 0) ?? 0;
    this.cells[cell] = percent < this.tuning.twoChance ? 1 : 2;
    return cell;
  }

  private move(direction: Direction): void {
    const paths: Path[] = [];
    const { cells, points, moved } = slide(this.cells, this.size, direction, paths);
    if (!moved) {
      this.cue({ type: 'blocked', direction });
      this.announce(`Nothing slides ${direction}.`);
      return;
    }
    const roll = this.nextRoll();
    const topBefore = this.topRank;
    this.past.push({ cells: this.cells, score: this.score, paths, roll });
    this.past.splice(0, this.past.length - this.tuning.undoDepth);
    this.cells = cells;
    this.score += points;
    this.moves++;
    const newCell = this.addTile(roll);
    this.cue({ type: 'slide', paths, newCell, points });
    this.announce(describeSlide(direction, paths));
    this.announce(describeNewTile(cells, this.size, newCell));
    this.countFeat('merges', paths.filter(({ joins }) => joins).length);
    if (this.topRank > topBefore) this.reach(this.topRank);
  }

  private reach(rank: number): void {
    this.peakFeat('topTile', valueOfRank(rank));
    if (rank < this.tuning.goalDoublings) return;
    this.cue({ type: 'goal', rank });
    this.announce(`You made ${valueOfRank(rank)}! Keep going.`);
  }

  private undo(): void {
    const turn = this.past.pop();
    if (!turn) {
      this.cue({ type: 'refused' });
      this.announce('Nothing to undo.');
      return;
    }
    this.cells = turn.cells;
    this.score = turn.score;
    this.moves--;
    this.returned.push(turn.roll);
    this.markAssisted();
    this.cue({ type: 'undo', paths: turn.paths });
    this.announce(`Move undone. ${describeTray(this.cells, this.size)}`);
  }

  private finish(): void {
    const won = this.topRank >= this.tuning.goalDoublings;
    this.cue({ type: 'stuck' });
    this.announce(`No moves left. Top tile ${valueOfRank(this.topRank)}, score ${this.score}.`);
    this.end({ outcome: won ? 'win' : 'loss', reason: 'No moves left' });
  }
}
