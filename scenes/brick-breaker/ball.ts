import { place, type Body } from '../kit/run/bodies';
import { clamp, lerp, unitVector, type Point } from '../kit/run/maths';
import type { BrickTuning } from './tuning';
import { firstHit, previousBox, type Brick } from './wall';

/** The upward direction off a spot on the paddle, from -1 at its left end to 1 at its right. */
export function aimFrom(offset: number, { minAngle, maxAngle }: BrickTuning): Point {
  const tilt = unitVector(lerp(minAngle, maxAngle, Math.abs(offset)));
  return { x: offset < 0 ? -tilt.y : tilt.y, y: -tilt.x };
}

export class Ball {
  constructor(
    readonly body: Body,
    /** Its direction, of length 1, once it is launched. */
    public heading?: Point,
  ) {}

  /** Resolves the last step. A ball bounces off one thing at most in each. */
  bounce(
    bricks: readonly Brick[],
    paddle: Body,
    tuning: BrickTuning,
  ): Brick | 'paddle' | 'wall' | undefined {
    const { heading, body } = this;
    if (!heading) return undefined;
    return (
      this.offBrick(heading, bricks, body.velocity) ??
      this.offPaddle(heading, paddle, tuning) ??
      this.offWall(heading, bricks, tuning)
    );
  }

  private offBrick(heading: Point, bricks: readonly Brick[], move: Point): Brick | undefined {
    const { body } = this;
    const strike = firstHit(bricks, previousBox(body), move);
    if (!strike) return undefined;
    const { share, axis, brick } = strike;
    place(body, body.center.x - move.x * (1 - share), body.center.y - move.y * (1 - share));
    this.heading = { ...heading, [axis]: -Math.sign(move[axis]) * Math.abs(heading[axis]) };
    return brick;
  }

  /** Only a falling ball bounces, and always upward, so a corner cannot catch it twice. */
  private offPaddle(heading: Point, paddle: Body, tuning: BrickTuning): 'paddle' | undefined {
    const { body } = this;
    const tooLow = body.prev.y + body.height / 2 > paddle.bottom;
    if (heading.y <= 0 || tooLow || !body.world.intersects(body, paddle)) return undefined;
    place(body, body.center.x, paddle.y - body.height / 2);
    this.heading = aimFrom(
      clamp((body.center.x - paddle.center.x) / (paddle.width / 2), -1, 1),
      tuning,
    );
    return 'paddle';
  }

  private offWall(
    heading: Point,
    bricks: readonly Brick[],
    { fieldWidth }: BrickTuning,
  ): Brick | 'wall' | undefined {
    const { body } = this;
    const radius = body.width / 2;
    const x = clamp(body.center.x, radius, fieldWidth - radius);
    const y = Math.max(body.center.y, radius);
    if (x === body.center.x && y === body.center.y) return undefined;
    const turned = {
      x: x === body.center.x ? heading.x : Math.abs(heading.x) * Math.sign(x - body.center.x),
      y: y === body.center.y ? heading.y : Math.abs(heading.y),
    };
    place(body, x, y);
    // Being put back inside the wall may push it into a brick that its free flight had missed.
    const brick = this.offBrick(heading, bricks, {
      x: body.x - body.prev.x,
      y: body.y - body.prev.y,
    });
    if (!brick) this.heading = turned;
    return brick ?? 'wall';
  }
}
