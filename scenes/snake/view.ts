import { clamp, lerp, STEPS, type Point } from '../kit/run/maths';
import { View, type Frame } from '../kit/stage/view';
import type { SnakeSprite } from './art';
import { LAWN } from './layout';
import type { SnakeCue, SnakeScene } from './scene';
import type { SnakeSound } from './sounds';

/** The body is a string of overlapping discs. */
const DISCS_PER_CELL = 5;
/** How far, in cells, the tip of the tail trails behind the last cell. */
const TAIL_TIP = 0.9;

export class SnakeView extends View<SnakeScene, SnakeSprite, SnakeSound> {
  private readonly layer = this.stage.layer();
  private readonly cellSize = LAWN / this.scene.tuning.gridSize;
  private headAngle = this.wantedAngle();
  private meal: { cell: Point; time: number; tick: number } | undefined;

  draw({ alpha, deltaMs }: Frame<SnakeScene>): void {
    const { scene } = this;
    const stepped = (scene.stepTicks - scene.ticksToStep + alpha) / scene.stepTicks;
    // The picture runs up to one cell behind the rules, gliding into the cell that they hold.
    const lag = scene.phase === 'running' ? 1 - clamp(stepped, 0, 1) : 0;
    const justAte = this.meal !== undefined && scene.tick - this.meal.tick < scene.stepTicks;
    this.layer.put('garden', LAWN / 2, LAWN / 2);
    this.drawFruit(justAte ? lag : 0);
    this.drawBody(lag, justAte);
    this.drawHead(lag, justAte, deltaMs);
  }

  react(cue: SnakeCue): void {
    const { stage, scene } = this;
    stage.play(cue.type, cue.type === 'eat' ? 1 + (scene.snake.cells.length % 8) * 0.06 : 1);
    if (cue.type === 'eat') {
      const { x, y } = this.centerOf(cue.cell);
      this.meal = { cell: cue.cell, time: stage.time, tick: scene.tick };
      stage.burst('juice', x, y, { count: 12, gravity: 0 });
      stage.floatText(x, y - 14, `+${cue.points}`, {
        size: 22,
        color: '#fff3d6',
        outline: '#2b1a12',
      });
    } else if (cue.type === 'crash') {
      const { x, y } = this.centerOf(cue.cell);
      stage.burst('star', x, y, { gravity: 0 });
      stage.shake(5);
    }
  }

  private centerOf({ x, y }: Point): Point {
    return { x: (x + 0.5) * this.cellSize, y: (y + 0.5) * this.cellSize };
  }

  /** The point on the snake's path that is `distance` cells behind the head's cell. */
  private along(distance: number): Point {
    const { snake, wake, tuning } = this.scene;
    const { cells } = snake;
    const resting = { x: tuning.startColumn - (snake.heading ? 0 : 1), y: tuning.startRow };
    const cellAt = (index: number): Point =>
      cells[index] ?? wake[index - cells.length] ?? wake.at(-1) ?? resting;
    const index = Math.floor(distance);
    const [from, to] = [cellAt(index), cellAt(index + 1)];
    return this.centerOf({
      x: lerp(from.x, to.x, distance - index),
      y: lerp(from.y, to.y, distance - index),
    });
  }

  private drawFruit(beingEaten: number): void {
    const { stage, layer, meal } = this;
    if (meal && beingEaten > 0) {
      const { x, y } = this.centerOf(meal.cell);
      layer.put('fruit', x, y).setScale(beingEaten);
    }
    if (!this.scene.food) return;
    const { x, y } = this.centerOf(this.scene.food);
    const grown = meal ? stage.since(meal.time, 180) : 1;
    const pulse = stage.reducedMotion ? 0 : Math.sin(stage.time / 220);
    layer.put('halo', x, y).setAlpha(0.75 + pulse * 0.25);
    layer.put('fruit', x, y).setScale(grown * (0.95 + pulse * 0.05));
  }

  private drawBody(lag: number, growing: boolean): void {
    const length = this.scene.snake.cells.length - 1 + TAIL_TIP - (growing ? lag : 0);
    const swallowed = this.meal ? (this.stage.time - this.meal.time) / 45 : Infinity;
    const girth = (distance: number): number =>
      clamp(0.4 + (length - distance) * 0.4, 0, 1) +
      0.25 * Math.max(0, 1 - Math.abs(distance - swallowed));
    for (const disc of ['rim', 'coil'] as const) {
      for (let index = Math.floor(length * DISCS_PER_CELL); index >= 0; index--) {
        const { x, y } = this.along(lag + index / DISCS_PER_CELL);
        this.layer.put(disc, x, y).setScale(girth(index / DISCS_PER_CELL));
      }
    }
    for (let distance = 1; distance < length; distance++) {
      const { x, y } = this.along(lag + distance);
      this.layer.put('spot', x, y).setScale(girth(distance) * 0.85);
    }
  }

  /** The head swings toward a turn as soon as it is entered, before the body follows. */
  private wantedAngle(): number {
    const { turns, heading } = this.scene.snake;
    const { x, y } = STEPS[turns[0] ?? heading ?? 'right'];
    return Math.atan2(y, x);
  }

  private drawHead(lag: number, justAte: boolean, deltaMs: number): void {
    const { stage, layer } = this;
    const { snake, food, crashCell } = this.scene;
    const turn = this.wantedAngle() - this.headAngle;
    this.headAngle += Math.atan2(Math.sin(turn), Math.cos(turn)) * Math.min(1, deltaMs / 45);

    const { x, y } = this.along(lag);
    const nearFood = food && Math.abs(food.x - snake.head.x) + Math.abs(food.y - snake.head.y) <= 2;
    const idle = stage.time % 2600 > 2420 ? 'blink' : 'calm';
    const face = crashCell ? 'dazed' : justAte || nearFood ? 'gape' : idle;
    layer.put(face, x, y).setRotation(this.headAngle).setScale(0.92);
    if (!crashCell) return;
    for (let star = 0; star < 3; star++) {
      const angle = (stage.reducedMotion ? 0 : stage.time / 200) + (star * Math.PI * 2) / 3;
      layer.put('star', x + Math.cos(angle) * 21, y + Math.sin(angle) * 21).setScale(0.8);
    }
  }
}
