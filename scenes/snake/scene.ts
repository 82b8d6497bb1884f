import { DIRECTIONS, type Direction } from '../kit/contract/controls';
import type { Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import { GameScene } from '../kit/run/game-scene';
import type { Box, Point } from '../kit/run/maths';
import { TICKS_PER_SECOND, ticksFromMs } from '../kit/run/time';
import { FIELD, LAWN } from './layout';
import { sameCell, Snake } from './rules';
import type { SnakeTuning } from './tuning';

export type SnakeCue =
  | { readonly type: 'turn' }
  | { readonly type: 'eat'; readonly cell: Point; readonly points: number }
  | { readonly type: 'crash'; readonly cell: Point }
  | { readonly type: 'win' };

function directionsPressed(input: TickInput): Direction[] {
  return input.presses.flatMap((action) => DIRECTIONS.filter((direction) => direction === action));
}

export class SnakeScene extends GameScene<SnakeTuning, SnakeCue> {
  readonly field = FIELD;
  readonly snake = new Snake({ x: this.tuning.startColumn, y: this.tuning.startRow });
  food: Point | undefined = { x: this.tuning.firstFoodColumn, y: this.tuning.firstFoodRow };
  /** The last cells that the tail left, newest first, for it to be drawn gliding out of. */
  readonly wake: Point[] = [];
  /** The first step is taken at once. */
  ticksToStep = 1;
  crashCell: Point | undefined;

  get stepTicks(): number {
    return ticksFromMs(this.tuning.stepInterval);
  }

  snapshot(): unknown {
    return { snake: this.snake, food: this.food, ticksToStep: this.ticksToStep };
  }

  override hud(): HudItem[] {
    return [{ label: 'Length', value: this.snake.cells.length }];
  }

  override figures(): Figure[] {
    const speed = TICKS_PER_SECOND / this.stepTicks;
    return [
      { label: 'Speed', value: speed, unit: 'cells/s' },
      { label: 'Time to cross the lawn', value: this.tuning.gridSize / speed, unit: 's' },
    ];
  }

  override hitBoxes(): Box[] {
    const size = LAWN / this.tuning.gridSize;
    const cells = [...this.snake.cells, ...(this.food ? [this.food] : [])];
    return cells.map(({ x, y }) => ({ x: x * size, y: y * size, width: size, height: size }));
  }

  protected override startsRun(input: TickInput): boolean {
    return directionsPressed(input).length > 0;
  }

  protected play(input: TickInput): void {
    for (const direction of directionsPressed(input)) {
      if (this.snake.queueTurn(direction, this.tuning.queuedTurns)) this.cue({ type: 'turn' });
    }
    this.ticksToStep = Math.min(this.ticksToStep, this.stepTicks) - 1;
    if (this.ticksToStep > 0) return;
    this.ticksToStep = this.stepTicks;
    this.slither();
  }

  private slither(): void {
    const cell = this.snake.aim();
    const crash = this.snake.crashAt(cell, this.tuning.gridSize);
    if (crash) {
      this.crashCell = cell;
      this.cue({ type: 'crash', cell });
      this.end({
        outcome: 'loss',
        reason: crash === 'wall' ? 'Hit the hedge' : 'Bit its own tail',
      });
      return;
    }
    const eats = this.food !== undefined && sameCell(cell, this.food);
    const left = this.snake.moveTo(cell, eats);
    if (left) this.wake.splice(0, Infinity, left, ...this.wake.slice(0, 1));
    if (eats) this.eat(cell);
  }

  private eat(cell: Point): void {
    this.score += this.tuning.foodScore;
    this.countFeat('fruit');
    this.cue({ type: 'eat', cell, points: this.tuning.foodScore });
    const free = this.snake.freeCells(this.tuning.gridSize);
    this.food = free.length > 0 ? this.luck.pick(free) : undefined;
    if (this.food) return;
    this.cue({ type: 'win' });
    this.end({ outcome: 'win', reason: 'Filled the garden' });
  }
}
