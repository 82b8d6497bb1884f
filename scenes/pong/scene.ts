import type { Ending, Figure, HudItem } from '../kit/contract/run';
import { steer } from '../kit/input/steer';
import type { TickInput } from '../kit/input/tick-input';
import { centerOf, place, resize, type Body } from '../kit/run/bodies';
import { GameScene } from '../kit/run/game-scene';
import { clamp, lerp, unitVector } from '../kit/run/maths';
import { TICKS_PER_SECOND, ticksFromMs } from '../kit/run/time';
import { Ball } from './ball';
import { BACKCOURT, FAR_BANK, NEAR_BANK } from './layout';
import { Opponent } from './opponent';
import type { PongTuning } from './tuning';

export type SideId = 'left' | 'right';

export interface Side {
  readonly id: SideId;
  readonly paddle: Body;
  points: number;
  /** Its recent velocity, smoothed so that a finger gives spin as steadily as a key. */
  swing: number;
}

export type PongCue =
  | { readonly type: 'serve' | 'bank' }
  | { readonly type: 'hit'; readonly side: SideId; readonly curled: boolean }
  | { readonly type: 'point'; readonly side: SideId; readonly y: number };

const SWING_SMOOTHING = 0.3;

export class PongScene extends GameScene<PongTuning, PongCue> {
  readonly field = {
    x: 0,
    y: -FAR_BANK,
    width: this.tuning.fieldWidth,
    height: this.tuning.fieldHeight + FAR_BANK + NEAR_BANK,
  };
  readonly twoPlayer = this.setup.options.opponent === 'friend';
  left!: Side;
  right!: Side;
  ball!: Ball;
  /** Returns since the serve. */
  rally = 0;
  /** Ticks spent waiting for this serve. */
  waited = 0;
  private readonly opponent = new Opponent(this.setup.options.opponent, this.luck);

  snapshot(): unknown {
    const [left, right] = [this.left, this.right].map(({ paddle, points }) => ({
      ...centerOf(paddle),
      points,
    }));
    const { body, direction, angle, spin, speed } = this.ball;
    const ball = { ...centerOf(body), direction, angle, spin, speed };
    return { left, right, ball, rally: this.rally, waited: this.waited };
  }

  override hud(): HudItem[] {
    return [
      { label: 'Match', value: `${this.left.points}–${this.right.points}` },
      { label: 'Rally', value: this.rally },
    ];
  }

  override figures(): Figure[] {
    const { serveSpeed, maxSpeed, maxAngle, fieldHeight, paddleLength, paddleKeySpeed } =
      this.tuning;
    const gap = this.right.paddle.x - this.left.paddle.right;
    const seconds = (label: string, ticks: number): Figure => ({
      label,
      value: ticks / TICKS_PER_SECOND,
      unit: 's',
    });
    const climb = maxSpeed * unitVector(maxAngle).y - this.opponent.speed(this.tuning);
    return [
      seconds('Crossing time at serve speed', gap / serveSpeed),
      seconds('Crossing time at top speed', gap / maxSpeed),
      seconds('Bank to bank by keys', (fieldHeight - paddleLength) / paddleKeySpeed),
      ...(this.twoPlayer
        ? []
        : [{ label: 'Best shot outruns the computer by', value: climb, unit: 'px/tick' }]),
    ];
  }

  protected override setUp(): void {
    const { fieldWidth, fieldHeight, paddleThickness, paddleLength, ballSize } = this.tuning;
    const side = (id: SideId, x: number): Side => {
      const paddle = this.addBody(x, fieldHeight / 2, paddleThickness, paddleLength);
      return { id, paddle, points: 0, swing: 0 };
    };
    this.left = side('left', BACKCOURT);
    this.right = side('right', fieldWidth - BACKCOURT);
    this.ball = new Ball(this.addBody(fieldWidth / 2, fieldHeight / 2, ballSize, ballSize));
  }

  protected play(input: TickInput): void {
    const { tuning, left, right, ball } = this;
    for (const { paddle } of [left, right])
      resize(paddle, tuning.paddleThickness, tuning.paddleLength);
    this.steer(left, input, 'y', this.twoPlayer ? '1' : '');
    if (this.twoPlayer) this.steer(right, input, 'y2', '2');
    else right.paddle.velocity.y = this.opponent.move(right.paddle, ball, tuning);

    if (
      ball.speed === 0 &&
      (++this.waited >= ticksFromMs(tuning.serveDelay) || input.pressed('serve'))
    ) {
      ball.speed = tuning.serveSpeed;
      ball.angle = this.course.between(-1, 1) * tuning.serveAngle;
      this.rally = 0;
      this.cue({ type: 'serve' });
    }
    ball.fly(tuning);
  }

  protected override afterPhysics(): void {
    const { ball, tuning, left, right } = this;
    if (ball.speed === 0) return;
    if (ball.bounceOffBank(tuning.fieldHeight)) this.cue({ type: 'bank' });
    const receiver = ball.direction < 0 ? left : right;
    if (ball.meets(receiver.paddle)) this.returnBall(receiver);
    else if (ball.body.right < 0) this.award(right);
    else if (ball.body.x > tuning.fieldWidth) this.award(left);
  }

  private steer(side: Side, input: TickInput, axis: string, seat: string): void {
    const { paddle } = side;
    const { paddleKeySpeed: keySpeed, paddleDragSpeed: dragSpeed, fieldHeight } = this.tuning;
    paddle.velocity.y = steer(input, paddle.center.y, {
      axis,
      less: `up${seat}`,
      more: `down${seat}`,
      keySpeed,
      dragSpeed,
      min: paddle.height / 2,
      max: fieldHeight - paddle.height / 2,
    });
    side.swing = lerp(side.swing, paddle.velocity.y / keySpeed, SWING_SMOOTHING);
  }

  private returnBall({ id, paddle, swing }: Side): void {
    const { ball, tuning } = this;
    const { center } = ball.body;
    place(ball.body, center.x + ball.direction * ball.distanceTo(paddle), center.y);
    ball.direction *= -1;
    ball.angle = clamp((center.y - paddle.center.y) / (paddle.height / 2), -1, 1) * tuning.maxAngle;
    ball.speed = Math.min(ball.speed * (1 + tuning.speedGain / 100), tuning.maxSpeed);
    ball.spin = clamp(swing, -1, 1) * tuning.spin;
    this.peakFeat('rally', ++this.rally);
    if (id === 'left' && !this.twoPlayer) this.score += tuning.returnScore;
    this.cue({ type: 'hit', side: id, curled: Math.abs(ball.spin) > tuning.spin / 2 });
  }

  private award(winner: Side): void {
    const { ball, tuning } = this;
    winner.points++;
    if (this.twoPlayer) this.score = Math.max(this.score, winner.points);
    else if (winner === this.left) this.score += tuning.pointScore;
    if (winner !== this.left) this.countFeat('conceded');
    this.cue({ type: 'point', side: winner.id, y: ball.body.center.y });
    if (winner.points >= tuning.winningPoints) return this.end(this.endingFor(winner));
    // The serve goes to the side that lost the point.
    ball.rest(tuning, ball.direction);
    this.waited = 0;
  }

  private endingFor(winner: Side): Ending {
    const won = winner === this.left;
    const outcome = won ? 'win' : 'loss';
    if (this.twoPlayer) {
      const name = `Player ${won ? 1 : 2}`;
      return { outcome, reason: `${name} took the match`, headline: `${name} wins!` };
    }
    if (won) this.score += (winner.points - this.right.points) * this.tuning.marginScore;
    return { outcome, reason: won ? 'Took the match' : 'The fox took the match' };
  }
}
