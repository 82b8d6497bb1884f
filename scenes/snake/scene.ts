import { DIRECTIONS, type Direction } from '../kit/contract/controls';
import type { Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import { cellsWith } from '../kit/levels/grid';
import { LevelProgress } from '../kit/levels/progress';
import { GameScene } from '../kit/run/game-scene';
import type { Box, Point } from '../kit/run/maths';
import { TICKS_PER_SECOND, ticksFromMs } from '../kit/run/time';
import { bonusPoints, type Bonus } from './bonus';
import { Garden } from './garden';
import { centerOf, FIELD, LAWN } from './layout';
import levelSpec from './levels';
import { sameCell, Snake } from './rules';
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
  override readonly levelProgress: LevelProgress | undefined =
    this.tuning.levelCount > 0 ? new LevelProgress(levelSpec, this.setup, this) : undefined;
  garden = new Garden(this.tuning.gridSize, this.levelProgress?.current);
  start = this.findStart();
  snake = new Snake(this.start);
  food: Point | undefined = { x: this.tuning.firstFoodColumn, y: this.tuning.firstFoodRow };
  bonus: Bonus | undefined;
  lives = this.tuning.lives;
  /** The fruit eaten on this level. A crash does not undo them. */
  eaten = 0;
  /** Counts down after a crash or a cleared level. */
  restTicks = 0;
  /** The last cells that the tail left, newest first, for it to be drawn gliding out of. */
  readonly trail: Point[] = [];
  /** For how many more steps the tail stays put, and whether it did so on the last. */
  toGrow = 0;
  grew = false;
  /** The first step is taken at once. */
  ticksToStep = 1;
  crashCell: Point | undefined;

  get level(): number {
    return this.levelProgress?.number ?? 1;
  }

  get stepTicks(): number {
    const { stepInterval, levelSpeedUp, fruitSpeedUp, fastestStep } = this.tuning;
    const gained = (this.level - 1) * levelSpeedUp + this.eaten * fruitSpeedUp;
    return ticksFromMs(Math.max(fastestStep, stepInterval - gained));
  }

  snapshot(): unknown {
    const { snake, food, bonus, ticksToStep, toGrow, level, lives, eaten, restTicks } = this;
    return { snake, food, bonus, ticksToStep, toGrow, level, lives, eaten, restTicks };
  }

  override hud(): HudItem[] {
    if (!this.levelProgress) return [{ label: 'Length', value: this.snake.cells.length }];
    return [
      { label: 'Level', value: this.level },
      { label: 'Fruit', value: `${this.eaten}/${this.tuning.fruitPerLevel}` },
      { label: 'Lives', value: this.lives },
    ];
  }

  override figures(): Figure[] {
    const speed = TICKS_PER_SECOND / this.stepTicks;
    const { gridSize, fruitPerLevel, growth } = this.tuning;
    const longest = fruitPerLevel > 0 ? 1 + (fruitPerLevel - 1) * growth : gridSize * gridSize;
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

  protected override setUp(): void {
    // A level may have a stone, or its start, where the first fruit would lie.
    const { food, start, garden } = this;
    if (food && (garden.obstacleAt(food) || sameCell(food, start))) this.placeFood();
  }

  protected override startsRun(input: TickInput): boolean {
    return directionsPressed(input).length > 0;
  }

  protected play(input: TickInput): void {
    const { snake } = this;
    if (this.restTicks > 0) {
      if (--this.restTicks === 0) this.resetSnake();
      return;
    }
    for (const direction of directionsPressed(input)) {
      if (snake.queueTurn(direction, this.tuning.queuedTurns)) this.cue({ type: 'turn' });
    }
    if (!snake.heading && snake.turns.length === 0) return;
    if (this.bonus && --this.bonus.ticksLeft === 0) {
      this.bonus = undefined;
      this.cue({ type: 'fade' });
    }
    this.ticksToStep = Math.min(this.ticksToStep, this.stepTicks) - 1;
    if (this.ticksToStep > 0) return;
    this.move();
    this.ticksToStep = this.stepTicks;
  }

  private move(): void {
    const { snake, garden } = this;
    const cell = snake.aim(garden);
    const obstacle = garden.obstacleAt(cell);
    if (obstacle || snake.bitesItselfAt(cell, this.toGrow > 0))
      return this.crash(cell, CRASHES[obstacle ?? 'self']);
    const eats = this.food !== undefined && sameCell(cell, this.food);
    if (eats) this.toGrow += this.tuning.growth;
    this.grew = this.toGrow > 0;
    if (this.grew) this.toGrow--;
    const left = snake.moveTo(cell, this.grew);
    if (left) this.trail.splice(0, Infinity, left, ...this.trail.slice(0, 1));
    if (eats) return this.eat(cell);
    if (!this.bonus || !sameCell(cell, this.bonus.cell)) return;
    this.award('bonus', cell, bonusPoints(this.bonus, this.tuning));
    this.bonus = undefined;
  }

  private crash(cell: Point, reason: string): void {
    this.crashCell = cell;
    this.cue({ type: 'crash', cell });
    this.levelProgress?.loseLife(centerOf(this.snake.head, this.garden.size));
    if (--this.lives > 0) this.rest();
    else this.end({ outcome: 'loss', reason });
  }

  private eat(cell: Point): void {
    const { foodScore, fruitPerLevel, bonusEvery } = this.tuning;
    this.award('eat', cell, foodScore * this.level);
    this.food = undefined;
    if (++this.eaten !== fruitPerLevel) this.placeFood();
    if (!this.food) this.clearLevel();
    else if (bonusEvery > 0 && this.eaten % bonusEvery === 0) this.placeBonus();
  }

  private award(type: 'eat' | 'bonus', cell: Point, points: number): void {
    this.score += points;
    this.countFeat(type === 'eat' ? 'fruit' : 'bonus');
    this.cue({ type, cell, points });
  }

  private fruitCells(): Point[] {
    return [this.food, this.bonus?.cell].filter((cell) => cell !== undefined);
  }

  private freeCells(): Point[] {
    return this.garden.freeCells([...this.snake.cells, ...this.fruitCells()]);
  }

  private placeFood(): void {
    const free = this.freeCells();
    this.food = free.length > 0 ? this.luck.pick(free) : undefined;
  }

  private placeBonus(): void {
    const { garden, tuning } = this;
    const ticks = ticksFromMs(tuning.bonusTime * 1000);
    const steps = garden.stepsFrom(this.snake.cells);
    const reach = (BONUS_REACH * ticks) / this.stepTicks;
    const near = this.freeCells().filter(
      (cell) => (steps.get(garden.indexOf(cell)) ?? Infinity) <= reach,
    );
    if (this.bonus || near.length === 0) return;
    this.bonus = { cell: this.luck.pick(near), ticks, ticksLeft: ticks };
    this.cue({ type: 'ripe' });
  }

  private clearLevel(): void {
    const { levelProgress } = this;
    this.cue({ type: 'win' });
    if (!levelProgress) return this.end({ outcome: 'win', reason: 'Filled the garden' });
    this.score += this.tuning.levelScore * this.level;
    this.countFeat('levels');
    levelProgress.clear();
    this.rest();
    const reason = this.setup.level ? 'Cleared the garden' : 'Cleared every garden';
    if (levelProgress.isLast) this.end({ outcome: 'win', reason });
  }

  private rest(): void {
    this.bonus = undefined;
    this.restTicks = ticksFromMs(this.tuning.breather);
  }

  private findStart(): Point {
    const { startColumn: x, startRow: y } = this.tuning;
    return cellsWith(this.garden.level, 'S')[0] ?? { x, y };
  }

  /** Sets the snake at the start of the next level, or after a crash of this one, to wait there. */
  private resetSnake(): void {
    if (!this.crashCell) {
      this.levelProgress?.advance();
      this.garden = new Garden(this.tuning.gridSize, this.levelProgress?.current);
      this.start = this.findStart();
      this.eaten = 0;
    }
    this.snake = new Snake(this.start);
    this.toGrow = this.eaten * this.tuning.growth;
    this.grew = false;
    this.trail.length = 0;
    this.ticksToStep = 1;
    this.crashCell = undefined;
    this.placeFood();
    this.cue({ type: 'ready' });
  }
}
