import { DIRECTIONS, type Direction } from '../kit/contract/controls';
import type { Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import { GameScene } from '../kit/run/game-scene';
import type { Box, Point } from '../kit/run/maths';
import { TICKS_PER_SECOND, ticksFromMs } from '../kit/run/time';
import { Garden } from './garden';
import { FIELD, LAWN } from './layout';
import { LEVELS } from './levels';
import { sameCell, Snake } from './rules';
import { bonusPoints, DeluxeState } from './deluxe-state';
import type { SnakeTuning } from './tuning';

export type SnakeCue =
  | { readonly type: 'turn' | 'ripe' | 'fade' | 'ready' | 'win' }
  | { readonly type: 'eat' | 'bonus'; readonly cell: Point; readonly points: number }
  | { readonly type: 'crash'; readonly cell: Point };

const CRASHES = { hedge: 'Hit the hedge', stone: 'Hit a stone', self: 'Bit its own tail' };
/** A bonus fruit lies within this share of the way that the snake can go in its time. */
const BONUS_REACH = 0.6;

function directionsPressed(input: TickInput): Direction[] {
  return input.presses.flatMap((action) => DIRECTIONS.filter((direction) => direction === action));
}

export class SnakeScene extends GameScene<SnakeTuning, SnakeCue> {
  readonly field = FIELD;
  readonly start: Point = { x: this.tuning.startColumn, y: this.tuning.startRow };
  readonly deluxe = this.setup.mode === 'deluxe' ? new DeluxeState(this.tuning.lives) : undefined;
  garden = new Garden(this.tuning.gridSize, this.deluxe && LEVELS[0]);
  snake = new Snake(this.start);
  food: Point | undefined = { x: this.tuning.firstFoodColumn, y: this.tuning.firstFoodRow };
  /** The last cells that the tail left, newest first, for it to be drawn gliding out of. */
  readonly trail: Point[] = [];
  /** For how many more steps the tail stays put, and whether it did so on the last. */
  toGrow = 0;
  grew = false;
  /** The first step is taken at once. */
  ticksToStep = 1;
  crashCell: Point | undefined;

  get stepTicks(): number {
    return ticksFromMs(this.deluxe?.stepInterval(this.tuning) ?? this.tuning.stepInterval);
  }

  snapshot(): unknown {
    const { snake, food, ticksToStep, deluxe, toGrow } = this;
    return { snake, food, ticksToStep, ...(deluxe && { deluxe, toGrow }) };
  }

  override hud(): HudItem[] {
    const { deluxe } = this;
    if (!deluxe) return [{ label: 'Length', value: this.snake.cells.length }];
    return [
      { label: 'Level', value: deluxe.level },
      { label: 'Fruit', value: `${deluxe.eaten}/${this.tuning.fruitPerLevel}` },
      { label: 'Lives', value: deluxe.lives },
    ];
  }

  override figures(): Figure[] {
    const speed = TICKS_PER_SECOND / this.stepTicks;
    const { gridSize, fruitPerLevel, growth } = this.tuning;
    const longest = this.deluxe ? 1 + (fruitPerLevel - 1) * growth : gridSize * gridSize;
    return [
      { label: 'Speed', value: speed, unit: 'cells/s' },
      { label: 'Time to cross the lawn', value: gridSize / speed, unit: 's' },
      { label: 'Longest snake', value: longest, unit: 'cells' },
    ];
  }

  override hitBoxes(): Box[] {
    const size = LAWN / this.tuning.gridSize;
    return [...this.snake.cells, ...this.garden.stones, ...this.fruitCells()].map(({ x, y }) => ({
      x: x * size,
      y: y * size,
      width: size,
      height: size,
    }));
  }

  protected override startsRun(input: TickInput): boolean {
    return directionsPressed(input).length > 0;
  }

  protected play(input: TickInput): void {
    const { deluxe, snake } = this;
    if (deluxe?.restTicks) {
      if (--deluxe.restTicks === 0) this.layOut(deluxe);
      return;
    }
    for (const direction of directionsPressed(input)) {
      if (snake.queueTurn(direction, this.tuning.queuedTurns)) this.cue({ type: 'turn' });
    }
    if (!snake.heading && snake.turns.length === 0) return;
    if (deluxe?.bonus && --deluxe.bonus.ticksLeft === 0) {
      deluxe.bonus = undefined;
      this.cue({ type: 'fade' });
    }
    this.ticksToStep = Math.min(this.ticksToStep, this.stepTicks) - 1;
    if (this.ticksToStep > 0) return;
    this.move();
    this.ticksToStep = this.stepTicks;
  }

  private move(): void {
    const { snake, garden, deluxe } = this;
    const cell = snake.aim(garden);
    const obstacle = garden.obstacleAt(cell);
    if (obstacle || snake.bitesItselfAt(cell, this.toGrow > 0))
      return this.crash(cell, CRASHES[obstacle ?? 'self']);
    const eats = this.food !== undefined && sameCell(cell, this.food);
    if (eats) this.toGrow += deluxe ? this.tuning.growth : 1;
    this.grew = this.toGrow > 0;
    if (this.grew) this.toGrow--;
    const left = snake.moveTo(cell, this.grew);
    if (left) this.trail.splice(0, Infinity, left, ...this.trail.slice(0, 1));
    if (eats) return this.eat(cell);
    if (!deluxe?.bonus || !sameCell(cell, deluxe.bonus.cell)) return;
    this.award('bonus', cell, bonusPoints(deluxe.bonus, this.tuning));
    deluxe.bonus = undefined;
  }

  private crash(cell: Point, reason: string): void {
    this.crashCell = cell;
    this.cue({ type: 'crash', cell });
    if (this.deluxe && --this.deluxe.lives > 0) this.rest(this.deluxe);
    else this.end({ outcome: 'loss', reason });
  }

  private eat(cell: Point): void {
    const { deluxe, tuning } = this;
    this.award('eat', cell, tuning.foodScore * (deluxe?.level ?? 1));
    this.food = undefined;
    if (deluxe && ++deluxe.eaten >= tuning.fruitPerLevel) return this.clearLevel(deluxe);
    this.placeFood();
    if (deluxe && deluxe.eaten % tuning.bonusEvery === 0) this.placeBonus(deluxe);
    if (this.food) return;
    this.cue({ type: 'win' });
    this.end({ outcome: 'win', reason: 'Filled the garden' });
  }

  private award(type: 'eat' | 'bonus', cell: Point, points: number): void {
    this.score += points;
    this.countFeat(type === 'eat' ? 'fruit' : 'bonus');
    this.cue({ type, cell, points });
  }

  private fruitCells(): Point[] {
    return [this.food, this.deluxe?.bonus?.cell].filter((cell) => cell !== undefined);
  }

  private freeCells(): Point[] {
    return this.garden.freeCells([...this.snake.cells, ...this.fruitCells()]);
  }

  private placeFood(): void {
    const free = this.freeCells();
    this.food = free.length > 0 ? this.luck.pick(free) : undefined;
  }

  private placeBonus(deluxe: DeluxeState): void {
    const { garden, tuning } = this;
    const steps = garden.stepsFrom(this.snake.cells);
    const reach = (BONUS_REACH * ticksFromMs(tuning.bonusTime * 1000)) / this.stepTicks;
    const near = this.freeCells().filter(
      (cell) => (steps.get(garden.indexOf(cell)) ?? Infinity) <= reach,
    );
    if (deluxe.bonus || near.length === 0) return;
    deluxe.offerBonus(this.luck.pick(near), tuning);
    this.cue({ type: 'ripe' });
  }

  private clearLevel(deluxe: DeluxeState): void {
    this.score += this.tuning.levelScore * deluxe.level;
    this.countFeat('levels');
    this.cue({ type: 'win' });
    this.rest(deluxe);
    if (deluxe.level === this.tuning.levelCount)
      this.end({ outcome: 'win', reason: 'Cleared every garden' });
  }

  private rest(deluxe: DeluxeState): void {
    deluxe.bonus = undefined;
    deluxe.restTicks = ticksFromMs(this.tuning.breather);
  }

  /** Sets the snake at the start of the next level, or after a crash of this one, to wait there. */
  private layOut(deluxe: DeluxeState): void {
    if (!this.crashCell) {
      this.garden = new Garden(this.tuning.gridSize, LEVELS[deluxe.level++]);
      deluxe.eaten = 0;
    }
    this.snake = new Snake(this.start);
    this.toGrow = deluxe.eaten * this.tuning.growth;
    this.grew = false;
    this.trail.length = 0;
    this.ticksToStep = 1;
    this.crashCell = undefined;
    this.placeFood();
    this.cue({ type: 'ready' });
  }
}
