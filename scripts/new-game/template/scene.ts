// The rules. They draw nothing, and take time only from ticks and chance only from the seed.
import type { HudItem } from '../../../scenes/kit/contract/run';
import { steer } from '../../../scenes/kit/input/steer';
import type { TickInput } from '../../../scenes/kit/input/tick-input';
import { centerOf, teleport, type Body } from '../../../scenes/kit/run/bodies';
import { GameScene } from '../../../scenes/kit/run/game-scene';
import type { Point } from '../../../scenes/kit/run/maths';
import type { Tuning } from './tuning';

export type Cue = Point & { readonly type: 'catch' | 'miss' };

const GROUND = 370;
const TRACK = { axis: 'x', less: 'left', more: 'right', min: 40, max: 600 };

export class Scene extends GameScene<Tuning, Cue> {
  readonly field = { x: 0, y: 0, width: 640, height: 400 };
  pot!: Body;
  star!: Body;
  private misses = 0;

  snapshot(): unknown {
    return { pot: centerOf(this.pot), star: centerOf(this.star), misses: this.misses };
  }

  override hud(): HudItem[] {
    return [{ label: 'Lives', value: Math.max(0, this.tuning.lives - this.misses) }];
  }

  protected override setUp(): void {
    this.pot = this.addBody(320, GROUND - 30, 76, 60);
    this.star = this.addBody(200, 50, 30, 30);
  }

  /** Runs 60 times a second. Arcade then moves each body by its velocity. */
  protected play(input: TickInput): void {
    const { potSpeed, fallSpeed, speedRise } = this.tuning;
    const steering = { ...TRACK, keySpeed: potSpeed, dragSpeed: potSpeed };
    this.pot.velocity.x = steer(input, this.pot.center.x, steering);
    this.star.velocity.y = fallSpeed + speedRise * this.score;
  }

  protected override afterPhysics(): void {
    const caught = this.physics.world.intersects(this.pot, this.star);
    if (!caught && this.star.bottom < GROUND) return;
    if (caught) this.score++;
    else this.misses++;
    this.cue({ type: caught ? 'catch' : 'miss', ...centerOf(this.star) });
    if (this.misses >= this.tuning.lives) this.end({ outcome: 'loss', reason: 'Out of lives' });
    else teleport(this.star, this.course.integer(TRACK.min, TRACK.max), -20);
  }
}
