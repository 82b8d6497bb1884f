import type { Body } from '../kit/run/bodies';
import { clamp } from '../kit/run/maths';
import type { Random } from '../kit/run/random';
import { ticksFromMs } from '../kit/run/time';
import type { Ball } from './ball';
import type { PongTuning } from './tuning';

const LEVELS = ['easy', 'medium', 'hard'] as const;

/** The computer's paddle. With no level it chases the ball; with one it predicts it. */
export class Opponent {
  private readonly level: (typeof LEVELS)[number] | undefined;
  private target = 0;
  private ticksToLook = 0;
  /** From -1 to 1, drawn once for each ball that comes its way. */
  private aimError: number | undefined;

  constructor(
    choice: string | undefined,
    private readonly luck: Random,
  ) {
    this.level = LEVELS.find((level) => level === choice);
  }

  speed(tuning: PongTuning): number {
    return this.level ? tuning[`${this.level}Speed`] : tuning.computerSpeed;
  }

  /** This tick's velocity. */
  move(paddle: Body, ball: Ball, tuning: PongTuning): number {
    if (this.level) this.predict(paddle, ball, tuning, tuning[`${this.level}Error`]);
    else this.target = ball.body.center.y;
    const reach = paddle.height / 2;
    const speed = this.speed(tuning);
    return clamp(
      clamp(this.target, reach, tuning.fieldHeight - reach) - paddle.center.y,
      -speed,
      speed,
    );
  }

  private predict(paddle: Body, ball: Ball, tuning: PongTuning, error: number): void {
    if (ball.direction < 0 || ball.speed === 0) {
      this.target = tuning.fieldHeight / 2;
      this.aimError = undefined;
      this.ticksToLook = 0;
    } else if (--this.ticksToLook <= 0) {
      this.ticksToLook = ticksFromMs(tuning.readInterval);
      this.aimError ??= this.luck.between(-1, 1);
      const miss = (this.aimError * error * ball.speed) / tuning.serveSpeed;
      this.target = ball.landing(paddle, tuning.fieldHeight) + miss;
    }
  }
}
