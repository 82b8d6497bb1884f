import type { Figure, HudItem } from '../kit/contract/run';
import { steer } from '../kit/input/steer';
import type { TickInput } from '../kit/input/tick-input';
import { LevelProgress } from '../kit/levels/progress';
import { centerOf, resize, type Body } from '../kit/run/bodies';
import { GameScene } from '../kit/run/game-scene';
import type { Box, Point } from '../kit/run/maths';
import { TICKS_PER_SECOND } from '../kit/run/time';
import { aimFrom, Ball } from './ball';
import { paddleTop, type Power } from './layout';
import levelSpec from './levels';
import { PowerUps } from './power-ups';
import type { BrickTuning } from './tuning';
import { buildWall, firstHit, previousBox, type Brick } from './wall';

export type BrickCue =
  | { readonly type: 'launch' | 'paddle' | 'wall' | 'laser' | 'win' }
  | { readonly type: 'drop'; readonly x: number; readonly wasLast: boolean }
  | { readonly type: 'power'; readonly power: Power }
  | { readonly type: 'level'; readonly points: number }
  | {
      readonly type: 'brick' | 'dent';
      readonly brick: Brick;
      readonly points: number;
      readonly streak: number;
    };

/** Multi-ball's new balls leave as if from these spots on the paddle. */
const SPLIT_AIMS = [-0.5, 0.5];

export class BrickScene extends GameScene<BrickTuning, BrickCue> {
  readonly field = { x: 0, y: 0, width: this.tuning.fieldWidth, height: this.tuning.fieldHeight };
  override readonly levelProgress: LevelProgress | undefined =
    this.tuning.lastLevel > 0 ? new LevelProgress(levelSpec, this.setup, this) : undefined;
  readonly powerUps = new PowerUps(this.addBody.bind(this));
  bricks: Brick[] = [];
  balls: Ball[] = [];
  paddle!: Body;
  lives = this.tuning.lives;
  /** Bricks broken since a ball last met the paddle. */
  private streak = 0;

  get level(): number {
    return this.levelProgress?.number ?? 1;
  }

  get ballSpeed(): number {
    const { ballSpeed, levelGain } = this.tuning;
    if (!this.levelProgress) return ballSpeed;
    // Any faster, and a ball could cross the paddle between two ticks.
    const limit = this.paddle.height + 2 * this.tuning.ballRadius;
    return Math.min(limit, ballSpeed * (1 + ((this.level - 1) * levelGain) / 100));
  }

  /** Whether a ball sits on the paddle, waiting to be launched. */
  get serving(): boolean {
    return this.balls.some(({ heading }) => !heading);
  }

  snapshot(): unknown {
    const { bricks, lives, level, powerUps } = this;
    const [first, ...moreBalls] = this.balls.map(({ body, heading }) => ({
      ball: centerOf(body),
      heading,
    }));
    const classic = { paddle: centerOf(this.paddle), ...first, bricks };
    if (!this.levelProgress) return classic;
    const capsules = powerUps.capsules.map(({ body, power }) => ({ ...centerOf(body), power }));
    return {
      ...classic,
      moreBalls,
      lives,
      level,
      capsules,
      bolts: powerUps.bolts.map(centerOf),
      ...powerUps.ticksLeft,
    };
  }

  override hud(): HudItem[] {
    if (!this.levelProgress) return [{ label: 'Bricks', value: this.bricks.length }];
    return [
      { label: 'Level', value: `${this.level}/${this.levelProgress.last}` },
      { label: 'Lives', value: this.lives },
    ];
  }

  override figures(): Figure[] {
    const { tuning, paddle } = this;
    const lowest = Math.max(0, ...this.bricks.map(({ y, height }) => y + height));
    const fall = (paddle.y - lowest - 2 * tuning.ballRadius) / this.ballSpeed;
    const crossing = (tuning.fieldWidth - paddle.width) / tuning.paddleKeySpeed;
    return [
      { label: 'Time from wall to paddle', value: fall / TICKS_PER_SECOND, unit: 's' },
      { label: 'Time to cross by keys', value: crossing / TICKS_PER_SECOND, unit: 's' },
    ];
  }

  override hitBoxes(): Box[] {
    return [...super.hitBoxes(), ...this.bricks];
  }

  protected override setUp(): void {
    const { fieldWidth, paddleWidth, paddleHeight } = this.tuning;
    this.paddle = this.addBody(
      fieldWidth / 2,
      paddleTop(this.tuning) + paddleHeight / 2,
      paddleWidth,
      paddleHeight,
    );
    this.startLevel();
  }

  protected override startsRun(input: TickInput): boolean {
    return input.presses.length > 0 || input.axis('x') !== null;
  }

  protected play(input: TickInput): void {
    const { tuning, paddle, powerUps, ballSpeed } = this;
    resize(
      paddle,
      tuning.paddleWidth * (powerUps.ticksLeft.wide > 0 ? tuning.wideScale : 1),
      tuning.paddleHeight,
    );
    paddle.velocity.x = steer(input, paddle.center.x, {
      axis: 'x',
      less: 'left',
      more: 'right',
      keySpeed: tuning.paddleKeySpeed,
      dragSpeed: tuning.paddleDragSpeed,
      min: paddle.width / 2,
      max: tuning.fieldWidth - paddle.width / 2,
    });
    for (const ball of this.balls) {
      resize(ball.body, tuning.ballRadius * 2, tuning.ballRadius * 2);
      if (!ball.heading && input.pressed('launch')) {
        // How often a player launches is up to them, so a run of levels keeps it out of the course.
        ball.heading = aimFrom(
          (this.levelProgress ? this.luck : this.course).between(-0.5, 0.5),
          tuning,
        );
        this.cue({ type: 'launch' });
      }
      if (ball.heading)
        ball.body.setVelocity(ball.heading.x * ballSpeed, ball.heading.y * ballSpeed);
      else ball.body.setVelocity(paddle.velocity.x, 0);
    }
    if (powerUps.advance(paddle, tuning)) this.cue({ type: 'laser' });
  }

  protected override afterPhysics(): void {
    const { tuning, paddle, bricks, powerUps } = this;
    for (const ball of this.balls) {
      const met = ball.bounce(bricks, paddle, tuning);
      if (met === 'paddle') this.streak = 0;
      if (typeof met === 'string') this.cue({ type: met });
      else if (met) this.hit(met);
    }
    for (const bolt of powerUps.bolts) {
      const strike = firstHit(bricks, previousBox(bolt), bolt.velocity);
      if (!strike) continue;
      bolt.destroy();
      this.hit(strike.brick);
    }
    if (bricks.length === 0) return this.finishLevel();
    for (const power of powerUps.collect(paddle, tuning)) {
      if (power === 'multi') this.addBalls();
      this.cue({ type: 'power', power });
    }
    for (const ball of this.balls.filter(({ body }) => body.y >= tuning.fieldHeight))
      this.drop(ball);
  }

  private startLevel(): void {
    this.bricks = buildWall(this.tuning, this.levelProgress?.current.rows);
    if (this.levelProgress)
      this.powerUps.hideIn(this.bricks, this.tuning.capsuleShare / 100, this.course);
    this.serve();
  }

  private serve(): void {
    for (const { body } of this.balls.splice(0)) body.destroy();
    this.powerUps.clear();
    this.streak = 0;
    this.addBall();
  }

  private addBall(heading?: Point): void {
    const { paddle } = this;
    const radius = this.tuning.ballRadius;
    this.balls.push(
      new Ball(this.addBody(paddle.center.x, paddle.y - radius, radius * 2, radius * 2), heading),
    );
  }

  private addBalls(): void {
    const room = Math.max(0, this.tuning.maxBalls - this.balls.length);
    for (const offset of SPLIT_AIMS.slice(0, room)) this.addBall(aimFrom(offset, this.tuning));
  }

  private hit(brick: Brick): void {
    const points = this.tuning.brickScore;
    this.score += points;
    if (brick.hitsLeft && --brick.hitsLeft > 0)
      return this.cue({ type: 'dent', brick, points, streak: 1 });
    this.bricks.splice(this.bricks.indexOf(brick), 1);
    this.powerUps.releaseFrom(brick);
    this.countFeat('bricks');
    this.peakFeat('streak', ++this.streak);
    this.cue({ type: 'brick', brick, points, streak: this.streak });
  }

  private drop(ball: Ball): void {
    const wasLast = this.balls.length === 1;
    this.cue({ type: 'drop', x: ball.body.center.x, wasLast });
    if (!wasLast) {
      this.balls.splice(this.balls.indexOf(ball), 1);
      ball.body.destroy();
      return;
    }
    this.levelProgress?.loseLife({ x: ball.body.center.x, y: this.paddle.bottom });
    if (--this.lives > 0) return this.serve();
    this.end({ outcome: 'loss', reason: this.levelProgress ? 'Out of lives' : 'Dropped the ball' });
  }

  private finishLevel(): void {
    const { levelProgress } = this;
    if (!levelProgress) return this.win('Cleared the wall');
    const points = this.tuning.levelBonus * (levelProgress.isLast ? 1 + this.lives : 1);
    this.score += points;
    this.countFeat('levels');
    this.cue({ type: 'level', points });
    levelProgress.clear();
    if (levelProgress.isLast)
      return this.win(this.setup.level ? 'Cleared the wall' : 'Cleared every level');
    levelProgress.advance();
    this.startLevel();
  }

  private win(reason: string): void {
    this.cue({ type: 'win' });
    this.end({ outcome: 'win', reason });
  }
}
