import { clamp, STEPS, type Point } from '../kit/run/maths';
import { putInRows } from '../kit/stage/rows';
import { drawDizzy } from '../kit/stage/scenery';
import { View, type Frame } from '../kit/stage/view';
import type { SnakeSprite } from './art';
import { centerOf, LAWN, LETTERING } from './layout';
import type { SnakeCue, SnakeScene } from './scene';
import type { SnakeSound } from './sounds';
import { stretchesOf, type Disc, type Stretch } from './stretches';
import { DeluxeView } from './deluxe-view';

/** The body is a string of overlapping discs. */
const DISCS_PER_CELL = 5;
/** How far, in cells, the tip of the tail trails behind the last cell. */
const TAIL_TIP = 0.9;
const FIREFLIES = 7;

const isNearEdge = (value: number): boolean => Math.abs(value - LAWN / 2) > LAWN / 2 - 12;

export class SnakeView extends View<SnakeScene, SnakeSprite, SnakeSound> {
  private readonly layer = this.stage.layer();
  private readonly deluxeView =
    this.scene.levelProgress && new DeluxeView(this.scene, this.stage, this.layer);
  private headAngle = this.wantedAngle();
  private lastEaten: { cell: Point; time: number; tick: number } | undefined;

  draw({ alpha, deltaMs }: Frame<SnakeScene>): void {
    const { scene } = this;
    const justAte =
      this.lastEaten !== undefined && scene.tick - this.lastEaten.tick < scene.stepTicks;
    const lag = this.lag(alpha);
    this.layer.put('garden', LAWN / 2, LAWN / 2);
    this.drawFireflies();
    this.deluxeView?.drawUnderSnake();
    this.drawFruit(justAte ? lag : 0);
    this.drawBody(lag);
    this.drawHead(lag, justAte, deltaMs);
    this.deluxeView?.drawOverSnake();
  }

  react(cue: SnakeCue): void {
    const { stage, scene } = this;
    stage.play(cue.type, cue.type === 'eat' ? 1 + (scene.snake.cells.length % 8) * 0.06 : 1);
    const { x, y } = this.centerOf('cell' in cue ? cue.cell : scene.snake.head);
    if (cue.type === 'eat') this.lastEaten = { cell: cue.cell, time: stage.time, tick: scene.tick };
    if ('points' in cue) {
      stage.burst(cue.type === 'eat' ? 'juice' : 'star', x, y, { count: 12, gravity: 0 });
      stage.floatText(x, y - 14, `+${cue.points}`, LETTERING);
    } else if (cue.type === 'crash') {
      stage.burst('star', x, y, { gravity: 0 });
      stage.shake(5);
    } else if (cue.type === 'win') {
      stage.burst('star', x, y, { count: 36, speed: 300, gravity: 120, lifeMs: 1000 });
    }
  }

  private centerOf(cell: Point): Point {
    return centerOf(cell, this.scene.garden.size);
  }

  /** The picture runs up to one cell behind the rules, gliding into the cell that they hold. */
  private lag(alpha: number): number {
    const { phase, snake, crashCell, restTicks, stepTicks, ticksToStep } = this.scene;
    if (phase !== 'running' || !snake.heading || crashCell) return 0;
    if (restTicks > 0) return 1 - this.stage.since(this.lastEaten?.time ?? -Infinity, 100);
    return clamp((ticksToStep - alpha) / stepTicks, 0, 1);
  }

  /** The point on the snake's path that is `distance` cells behind the head's cell. */
  private along(distance: number): Point {
    const { snake, trail, start, garden } = this.scene;
    const { cells } = snake;
    const resting = { x: start.x - (snake.heading ? 0 : 1), y: start.y };
    const cellAt = (index: number): Point =>
      cells[index] ?? trail[index - cells.length] ?? trail.at(-1) ?? resting;
    const index = Math.floor(distance);
    const [from, to] = [cellAt(index), cellAt(index + 1)];
    // Neighbours at opposite edges are one step apart, the short way round.
    const step = (apart: number): number => apart - Math.round(apart / garden.size) * garden.size;
    return this.centerOf({
      x: from.x + step(to.x - from.x) * (distance - index),
      y: from.y + step(to.y - from.y) * (distance - index),
    });
  }

  /** Puts a piece of the snake down, and again at the far side while it crosses an open edge. */
  private putPiece(name: SnakeSprite, { x, y }: Point, scale: number, angle = 0): void {
    const { wraps } = this.scene.garden;
    const put = (atX: number, atY: number): void =>
      void this.layer.put(name, atX, atY).setScale(scale).setRotation(angle);
    put(x, y);
    if (wraps.x && isNearEdge(x)) put(x + (x < LAWN / 2 ? LAWN : -LAWN), y);
    if (wraps.y && isNearEdge(y)) put(x, y + (y < LAWN / 2 ? LAWN : -LAWN));
  }

  private putStretch(name: 'rim' | 'coil', { from, to }: Stretch, last?: Stretch): void {
    if (from !== last?.to) this.putPiece(name, from, from.scale);
    if (to === from) return;
    this.putPiece(name, to, to.scale);
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const way = across > down ? 'Across' : 'Down';
    const bar = this.layer.put(`${name}${way}`, Math.min(from.x, to.x), Math.min(from.y, to.y));
    // A sprite is rounded up to whole pixels, which stretching would magnify.
    const drawnSide = bar.frame.cutWidth / bar.frame.source.resolution;
    if (way === 'Across') bar.setOrigin(0, 0.5).setScale(across / drawnSide, from.scale);
    else bar.setOrigin(0.5, 0).setScale(from.scale, down / drawnSide);
  }

  private drawFireflies(): void {
    const time = this.stage.reducedMotion ? 0 : this.stage.time / 1000;
    for (let fly = 1; fly <= FIREFLIES; fly++) {
      const x = LAWN * (0.5 + 0.48 * Math.sin(fly * 2.4 + time * 0.05 * (1 + (fly % 3))));
      const y = LAWN * (0.5 + 0.48 * Math.cos(fly * 4.1 + time * 0.08));
      this.layer.put('firefly', x, y).setAlpha(0.35 + 0.3 * Math.sin(time * 1.3 + fly * 2));
    }
  }

  private drawFruit(beingEaten: number): void {
    const { stage, layer, lastEaten } = this;
    if (lastEaten && beingEaten > 0) {
      const { x, y } = this.centerOf(lastEaten.cell);
      layer.put('fruit', x, y).setScale(beingEaten);
    }
    if (!this.scene.food) return;
    const { x, y } = this.centerOf(this.scene.food);
    const grown = lastEaten ? stage.since(lastEaten.time, 180) : 1;
    const pulse = stage.reducedMotion ? 0 : Math.sin(stage.time / 220);
    layer.put('halo', x, y).setAlpha(0.75 + pulse * 0.25);
    layer.put('fruit', x, y).setScale(grown * (0.95 + pulse * 0.05));
  }

  private drawBody(lag: number): void {
    const { snake, grew } = this.scene;
    const length = snake.cells.length - 1 + TAIL_TIP - (grew ? lag : 0);
    const swallowed = this.lastEaten ? (this.stage.time - this.lastEaten.time) / 45 : Infinity;
    const thickness = (distance: number): number =>
      clamp(0.4 + (length - distance) * 0.4, 0, 1) +
      0.25 * Math.max(0, 1 - Math.abs(distance - swallowed));
    const { wraps, size } = this.scene.garden;
    const discAt = (distance: number): Disc => {
      const { x, y } = this.along(lag + distance);
      const isAtOpenEdge = (wraps.x && isNearEdge(x)) || (wraps.y && isNearEdge(y));
      return { x, y, isAtOpenEdge, scale: thickness(distance) };
    };
    if (this.stage.isOwn('coil')) {
      for (let distance = Math.floor(length); distance > 0; distance--) {
        const bead = discAt(distance);
        this.putPiece('coil', bead, bead.scale);
      }
      return;
    }
    // All but the two ends keep to fixed places on the path, so that one sits on every corner.
    const discs = [discAt(length)];
    for (
      let place = Math.floor((lag + length) * DISCS_PER_CELL);
      place > lag * DISCS_PER_CELL;
      place--
    ) {
      discs.push(discAt(place / DISCS_PER_CELL - lag));
    }
    discs.push(discAt(0));
    const stretches = stretchesOf(discs);
    for (const name of ['rim', 'coil'] as const) {
      stretches.forEach((stretch, index) => this.putStretch(name, stretch, stretches[index - 1]));
    }
    const plainSpots: Point[] = [];
    for (let distance = 1; distance < length; distance++) {
      const spot = discAt(distance);
      if (spot.scale === 1 && !spot.isAtOpenEdge) plainSpots.push(spot);
      else this.putPiece('spot', spot, spot.scale);
    }
    putInRows(this.layer, 'spot', plainSpots, LAWN / size);
  }

  /** The head swings toward a turn as soon as it is entered, before the body follows. */
  private wantedAngle(): number {
    const { turns, heading } = this.scene.snake;
    const { x, y } = STEPS[(this.scene.crashCell ? heading : (turns[0] ?? heading)) ?? 'right'];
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
    // A variant's picture leans into its way, and is never upside down.
    const angle = stage.isOwn(face) ? Math.cos(this.headAngle) * 0.2 : this.headAngle;
    this.putPiece(face, { x, y }, 0.92, angle);
    if (crashCell) drawDizzy(stage, layer, x, y - 16);
  }
}
