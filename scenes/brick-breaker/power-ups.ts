import type { Body } from '../kit/run/bodies';
import type { Random } from '../kit/run/random';
import { ticksFromMs } from '../kit/run/time';
import { CAPSULE, POWERS, type Power } from './layout';
import type { BrickTuning } from './tuning';
import type { Brick } from './wall';

export interface Capsule {
  readonly body: Body;
  readonly power: Power;
}

const BOLT = { width: 4, height: 12 };

/** Deluxe's falling capsules, the powers in force, and the laser's bolts. */
export class PowerUps {
  capsules: Capsule[] = [];
  bolts: Body[] = [];
  readonly ticksLeft = { wide: 0, laser: 0 };
  private hidden = new Map<Brick, Power>();
  private reload = 0;

  constructor(
    private readonly addBody: (x: number, y: number, width: number, height: number) => Body,
  ) {}

  /** Chooses in advance, so that one seed hides the same capsules for everyone. The kinds take turns. */
  hideIn(bricks: readonly Brick[], share: number, course: Random): void {
    const holders = course.shuffled(bricks).slice(0, Math.round(bricks.length * share));
    this.hidden = new Map(
      holders.map((brick, index) => [brick, POWERS[index % POWERS.length] ?? 'multi']),
    );
  }

  releaseFrom(brick: Brick): void {
    const power = this.hidden.get(brick);
    if (!power) return;
    const body = this.addBody(
      brick.x + brick.width / 2,
      brick.y + brick.height / 2,
      CAPSULE.width,
      CAPSULE.height,
    );
    this.capsules.push({ body, power });
  }

  /** Runs the timers and the laser, which fires by itself. Returns whether it fired. */
  advance(paddle: Body, tuning: BrickTuning): boolean {
    const { ticksLeft } = this;
    const fires = --this.reload <= 0 && ticksLeft.laser > 0;
    if (fires) {
      this.reload = ticksFromMs(tuning.laserInterval);
      for (const x of [paddle.x + 7, paddle.right - 7])
        this.bolts.push(this.addBody(x, paddle.y, BOLT.width, BOLT.height));
    }
    ticksLeft.wide = Math.max(0, ticksLeft.wide - 1);
    ticksLeft.laser = Math.max(0, ticksLeft.laser - 1);
    for (const bolt of this.bolts) bolt.velocity.y = -tuning.laserSpeed;
    for (const { body } of this.capsules) body.velocity.y = tuning.capsuleSpeed;
    return fires;
  }

  /** Takes away what was caught or has left the field, and returns the powers caught. */
  collect(paddle: Body, tuning: BrickTuning): Power[] {
    const caught: Power[] = [];
    for (const { body, power } of this.capsules) {
      const isCaught = body.world.intersects(body, paddle);
      if (isCaught || body.y > tuning.fieldHeight) body.destroy();
      if (isCaught) caught.push(power);
      if (isCaught && power !== 'multi')
        this.ticksLeft[power] = ticksFromMs(tuning[`${power}Time`] * 1000);
    }
    for (const bolt of this.bolts) if (bolt.bottom < 0) bolt.destroy();
    this.capsules = this.capsules.filter(({ body }) => body.enable);
    this.bolts = this.bolts.filter((bolt) => bolt.enable);
    return caught;
  }

  clear(): void {
    for (const { body } of this.capsules.splice(0)) body.destroy();
    for (const bolt of this.bolts.splice(0)) bolt.destroy();
    this.ticksLeft.wide = this.ticksLeft.laser = 0;
  }
}
