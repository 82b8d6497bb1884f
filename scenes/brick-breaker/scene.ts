import type { Figure, HudItem } from '../kit/contract/run';
import { steer } from '../kit/input/steer';
import type { TickInput } from '../kit/input/tick-input';
import { centerOf, place, resize, type Body } from '../kit/run/bodies';
import { GameScene } from '../kit/run/game-scene';
import { clamp, lerp, unitVector, type Box, type Point } from '../kit/run/maths';
import { TICKS_PER_SECOND } from '../kit/run/time';
import { paddleTop, wallHeight, wallWidth } from './layout';
import { sweep, type Contact } from './sweep';
import type { BrickTuning } from './tuning';

export interface Brick extends Box {
  readonly row: number;
}

export type BrickCue =
  | { readonly type: 'launch' | 'paddle' | 'wall' | 'drop' | 'win' }
  | {
      readonly type: 'brick';
      readonly brick: Brick;
      readonly points: number;
      readonly streak: number;
    };

function buildWall(tuning: BrickTuning): Brick[] {
  const { rows, columns, brickWidth: width, brickHeight: height, brickGap } = tuning;
  const left = (tuning.fieldWidth - wallWidth(tuning)) / 2;
  return Array.from({ length: rows * columns }, (_, index) => {
    const row = Math.floor(index / columns);
    const x = left + (index % columns) * (width + brickGap);
    return { x, y: tuning.wallTop + row * (height + brickGap), width, height, row };
  });
}

export class BrickScene extends GameScene<BrickTuning, BrickCue> {
  readonly field = { x: 0, y: 0, width: this.tuning.fieldWidth, height: this.tuning.fieldHeight };
  readonly bricks = buildWall(this.tuning);
  paddle!: Body;
  ball!: Body;
  /** The ball's direction, of length 1, once it is launched. */
  heading: Point | undefined;
  /** Bricks broken since the ball last met the paddle. */
  private streak = 0;

  snapshot(): unknown {
    const { paddle, ball, heading, bricks } = this;
    return { paddle: centerOf(paddle), ball: centerOf(ball), heading, bricks };
  }

  override hud(): HudItem[] {
    return [{ label: 'Bricks', value: this.bricks.length }];
  }

  override figures(): Figure[] {
    const { tuning } = this;
    const fall = paddleTop(tuning) - tuning.wallTop - wallHeight(tuning) - 2 * tuning.ballRadius;
    const crossing = (tuning.fieldWidth - tuning.paddleWidth) / tuning.paddleKeySpeed;
    return [
      {
        label: 'Time from wall to paddle',
        value: fall / tuning.ballSpeed / TICKS_PER_SECOND,
        unit: 's',
      },
      { label: 'Time to cross by keys', value: crossing / TICKS_PER_SECOND, unit: 's' },
    ];
  }

  override hitBoxes(): Box[] {
    return [...super.hitBoxes(), ...this.bricks];
  }

  protected override setUp(): void {
    const { fieldWidth, paddleWidth, paddleHeight, ballRadius } = this.tuning;
    const top = paddleTop(this.tuning);
    this.paddle = this.addBody(fieldWidth / 2, top + paddleHeight / 2, paddleWidth, paddleHeight);
    this.ball = this.addBody(fieldWidth / 2, top - ballRadius, ballRadius * 2, ballRadius * 2);
  }

  protected override startsRun(input: TickInput): boolean {
    return input.presses.length > 0 || input.axis('x') !== null;
  }

  protected play(input: TickInput): void {
    const { tuning, paddle, ball } = this;
    resize(paddle, tuning.paddleWidth, tuning.paddleHeight);
    resize(ball, tuning.ballRadius * 2, tuning.ballRadius * 2);
    paddle.velocity.x = steer(input, paddle.center.x, {
      axis: 'x',
      less: 'left',
      more: 'right',
      keySpeed: tuning.paddleKeySpeed,
      dragSpeed: tuning.paddleDragSpeed,
      min: paddle.width / 2,
      max: tuning.fieldWidth - paddle.width / 2,
    });
    if (!this.heading && input.pressed('launch')) {
      this.aim(this.course.between(-0.5, 0.5));
      this.cue({ type: 'launch' });
    }
    if (this.heading)
      ball.setVelocity(this.heading.x * tuning.ballSpeed, this.heading.y * tuning.ballSpeed);
    else ball.setVelocity(paddle.velocity.x, 0);
  }

  /** The ball bounces off one thing at most in each step. */
  protected override afterPhysics(): void {
    const { heading } = this;
    if (!heading) return;
    if (this.hitBrick(heading) || this.hitPaddle(heading) || this.hitWall(heading)) return;
    if (this.ball.y < this.tuning.fieldHeight) return;
    this.cue({ type: 'drop' });
    this.end({ outcome: 'loss', reason: 'Dropped the ball' });
  }

  /** `offset` runs from -1 at the paddle's left end to 1 at its right. */
  private aim(offset: number): void {
    const tilt = unitVector(lerp(this.tuning.minAngle, this.tuning.maxAngle, Math.abs(offset)));
    this.heading = { x: offset < 0 ? -tilt.y : tilt.y, y: -tilt.x };
  }

  private hitBrick(heading: Point): boolean {
    const { ball } = this;
    const from = { x: ball.prev.x, y: ball.prev.y, width: ball.width, height: ball.height };
    let first: (Contact & { brick: Brick; offCenter: number }) | undefined;
    for (const brick of this.bricks) {
      const contact = sweep(from, ball.velocity, brick);
      if (!contact) continue;
      // On a seam, the brick that the ball covers more of breaks.
      const offCenter = Math.abs(brick.x + brick.width / 2 - ball.center.x);
      const sooner = !first || contact.share < first.share;
      if (sooner || (contact.share === first?.share && offCenter < first.offCenter)) {
        first = { ...contact, brick, offCenter };
      }
    }
    if (!first) return false;
    const back = 1 - first.share;
    place(ball, ball.center.x - ball.velocity.x * back, ball.center.y - ball.velocity.y * back);
    this.heading = { ...heading, [first.axis]: -heading[first.axis] };
    this.breakBrick(first.brick);
    return true;
  }

  private breakBrick(brick: Brick): void {
    this.bricks.splice(this.bricks.indexOf(brick), 1);
    this.score += this.tuning.brickScore;
    this.countFeat('bricks');
    this.peakFeat('streak', ++this.streak);
    this.cue({ type: 'brick', brick, points: this.tuning.brickScore, streak: this.streak });
    if (this.bricks.length > 0) return;
    this.cue({ type: 'win' });
    this.end({ outcome: 'win', reason: 'Cleared the wall' });
  }

  /** Only a falling ball bounces, and always upward, so a corner cannot catch it twice. */
  private hitPaddle(heading: Point): boolean {
    const { ball, paddle } = this;
    const tooLow = ball.prev.y + ball.height / 2 > paddle.bottom;
    if (heading.y <= 0 || tooLow || !this.physics.world.intersects(ball, paddle)) return false;
    place(ball, ball.center.x, paddle.y - ball.height / 2);
    this.aim(clamp((ball.center.x - paddle.center.x) / (paddle.width / 2), -1, 1));
    this.streak = 0;
    this.cue({ type: 'paddle' });
    return true;
  }

  private hitWall(heading: Point): boolean {
    const { ball } = this;
    const radius = ball.width / 2;
    const x = clamp(ball.center.x, radius, this.tuning.fieldWidth - radius);
    const y = Math.max(ball.center.y, radius);
    if (x === ball.center.x && y === ball.center.y) return false;
    this.heading = {
      x: x === ball.center.x ? heading.x : Math.abs(heading.x) * Math.sign(x - ball.center.x),
      y: y === ball.center.y ? heading.y : Math.abs(heading.y),
    };
    place(ball, x, y);
    this.cue({ type: 'wall' });
    return true;
  }
}
