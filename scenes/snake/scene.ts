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
import { bonusWorth, Tour } from './tour';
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
  readonly tour = this.setup.mode === 'deluxe' ? new Tour(this.tuning.lives) : undefined;
  garden = new Garden(this.tuning.gridSize, this.tour && LEVELS[0]);
  snake = new Snake(this.start);
  food: Point | undefined = { x: this.tuning.firstFoodColumn, y: this.tuning.firstFoodRow };
  /** The last cells that the tail left, newest first, for it to be drawn gliding out of. */
  readonly wake: Point[] = [];
  /** For how many more steps the tail stays put, and whether it did so on the last. */
  toGrow = 0;
  grew = false;
  /** The first step is taken at once. */
  ticksToStep = 1;
  crashCell: Point | undefined;

  get stepTicks(): number {
    return ticksFromMs(this.tour?.stepInterval(this.tuning) ?? this.tuning.stepInterval);
  }

  snapshot(): unknown {
    const { snake, food, ticksToStep, tour, toGrow } = this;
    return { snake, food, ticksToStep, ...(tour && { tour, toGrow }) };
  }

  override hud(): HudItem[] {
    const { tour } = this;
    if (!tour) return [{ label: 'Length', value: this.snake.cells.length }];
    return [
      { label: 'Level', value: tour.level },
      { label: 'Fruit', value: `${tour.eaten}/${this.tuning.fruitPerLevel}` },
      { label: 'Lives', value: tour.lives },
    ];
  }

  override figures(): Figure[] {
    const speed = TICKS_PER_SECOND / this.stepTicks;
    const { gridSize, fruitPerLevel, growth } = this.tuning;
    const longest = this.tour ? 1 + (fruitPerLevel - 1) * growth : gridSize * gridSize;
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
    const { tour, snake } = this;
    if (tour?.restTicks) {
      if (--tour.restTicks === 0) this.layOut(tour);
      return;
    }
    for (const direction of directionsPressed(input)) {
      if (snake.queueTurn(direction, this.tuning.queuedTurns)) this.cue({ type: 'turn' });
    }
    if (!snake.heading && snake.turns.length === 0) return;
    if (tour?.bonus && --tour.bonus.ticksLeft === 0) {
      tour.bonus = undefined;
      this.cue({ type: 'fade' });
    }
    this.ticksToStep = Math.min(this.ticksToStep, this.stepTicks) - 1;
    if (this.ticksToStep > 0) return;
    this.slither();
    this.ticksToStep = this.stepTicks;
  }

  private slither(): void {
    const { snake, garden, tour } = this;
    const cell = snake.aim(garden);
    const obstacle = garden.obstacleAt(cell);
    if (obstacle || snake.bitesItselfAt(cell, this.toGrow > 0))
      return this.crash(cell, CRASHES[obstacle ?? 'self']);
    const eats = this.food !== undefined && sameCell(cell, this.food);
    if (eats) this.toGrow += tour ? this.tuning.growth : 1;
    this.grew = this.toGrow > 0;
    if (this.grew) this.toGrow--;
    const left = snake.moveTo(cell, this.grew);
    if (left) this.wake.splice(0, Infinity, left, ...this.wake.slice(0, 1));
    if (eats) return this.eat(cell);
    if (!tour?.bonus || !sameCell(cell, tour.bonus.cell)) return;
    this.award('bonus', cell, bonusWorth(tour.bonus, this.tuning));
    tour.bonus = undefined;
  }

  private crash(cell: Point, reason: string): void {
    this.crashCell = cell;
    this.cue({ type: 'crash', cell });
    if (this.tour && --this.tour.lives > 0) this.rest(this.tour);
    else this.end({ outcome: 'loss', reason });
  }

  private eat(cell: Point): void {
    const { tour, tuning } = this;
    this.award('eat', cell, tuning.foodScore * (tour?.level ?? 1));
    this.food = undefined;
    if (tour && ++tour.eaten >= tuning.fruitPerLevel) return this.clearLevel(tour);
    this.placeFood();
    if (tour && tour.eaten % tuning.bonusEvery === 0) this.placeBonus(tour);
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
    return [this.food, this.tour?.bonus?.cell].filter((cell) => cell !== undefined);
  }

  private freeCells(): Point[] {
    return this.garden.freeCells([...this.snake.cells, ...this.fruitCells()]);
  }

  private placeFood(): void {
    const free = this.freeCells();
    this.food = free.length > 0 ? this.luck.pick(free) : undefined;
  }

  private placeBonus(tour: Tour): void {
    const { garden, tuning } = this;
    const steps = garden.stepsFrom(this.snake.cells);
    const reach = (BONUS_REACH * ticksFromMs(tuning.bonusTime * 1000)) / this.stepTicks;
    const near = this.freeCells().filter(
      (cell) => (steps.get(garden.indexOf(cell)) ?? Infinity) <= reach,
    );
    if (tour.bonus || near.length === 0) return;
    tour.offerBonus(this.luck.pick(near), tuning);
    this.cue({ type: 'ripe' });
  }

  private clearLevel(tour: Tour): void {
    this.score += this.tuning.levelScore * tour.level;
    this.countFeat('levels');
    this.cue({ type: 'win' });
    this.rest(tour);
    if (tour.level === this.tuning.levelCount)
      this.end({ outcome: 'win', reason: 'Cleared every garden' });
  }

  private rest(tour: Tour): void {
    tour.bonus = undefined;
    tour.restTicks = ticksFromMs(this.tuning.breather);
  }

  /** Sets the snake at the start of the next level, or after a crash of this one, to wait there. */
  private layOut(tour: Tour): void {
    if (!this.crashCell) {
      this.garden = new Garden(this.tuning.gridSize, LEVELS[tour.level++]);
      tour.eaten = 0;
    }
    this.snake = new Snake(this.start);
    this.toGrow = tour.eaten * this.tuning.growth;
    this.grew = false;
    this.wake.length = 0;
    this.ticksToStep = 1;
    this.crashCell = undefined;
    this.placeFood();
    this.cue({ type: 'ready' });
  }
}
