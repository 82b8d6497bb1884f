import { place, resize, teleport, type Body } from '../kit/run/bodies';
import { clamp, unitVector } from '../kit/run/maths';
import type { PongTuning } from './tuning';

/** The ball's flight between the banks. */
export class Ball {
  /** 1 to the right, -1 to the left. */
  direction = -1;
  /** In degrees from level; positive is down. */
  angle = 0;
  /** How many degrees it bends each tick. */
  spin = 0;
  /** 0 while it waits to be served. */
  speed = 0;

  constructor(readonly body: Body) {}

  rest({ fieldWidth, fieldHeight }: PongTuning, direction: number): void {
    teleport(this.body, fieldWidth / 2, fieldHeight / 2);
    this.direction = direction;
    this.speed = this.spin = 0;
  }

  fly({ ballSize, maxAngle, spinFade }: PongTuning): void {
    resize(this.body, ballSize, ballSize);
    this.angle = clamp(this.angle + this.spin, -maxAngle, maxAngle);
    this.spin *= 1 - spinFade / 100;
    const { x, y } = unitVector(this.angle);
    this.body.setVelocity(x * this.speed * this.direction, y * this.speed);
  }

  /** A bank takes the spin off, so that a curl cannot pin the ball against it. */
  bounceOffBank(height: number): boolean {
    const { center } = this.body;
    const radius = this.body.height / 2;
    const inside = clamp(center.y, radius, height - radius);
    if (inside === center.y) return false;
    this.angle = Math.abs(this.angle) * Math.sign(inside - center.y);
    this.spin = 0;
    place(this.body, center.x, 2 * inside - center.y);
    return true;
  }

  /** How far its leading edge is from the face of the paddle that it is heading for. */
  distanceTo(paddle: Body): number {
    return this.direction > 0 ? paddle.x - this.body.right : this.body.x - paddle.right;
  }

  /** Whether the last step took it onto or through the paddle that it is heading for. */
  meets(paddle: Body): boolean {
    const { body } = this;
    const depth = -this.distanceTo(paddle);
    const wasBehind = depth - Math.abs(body.velocity.x) > paddle.width;
    return depth >= 0 && !wasBehind && body.bottom > paddle.y && body.y < paddle.bottom;
  }

  /** The height at which it would reach a paddle with no spin, bounces included. */
  landing(paddle: Body, height: number): number {
    const { x, y } = unitVector(this.angle);
    const lane = height - this.body.height;
    const unfolded = this.body.y + (Math.max(0, this.distanceTo(paddle)) * y) / x;
    const folded = Math.abs(unfolded) % (2 * lane);
    return this.body.height / 2 + Math.min(folded, 2 * lane - folded);
  }
}
