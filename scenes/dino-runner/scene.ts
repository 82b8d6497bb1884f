import type { Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import { place, type Body } from '../kit/run/bodies';
import { GameScene } from '../kit/run/game-scene';
import type { Box } from '../kit/run/maths';
import { TICKS_PER_SECOND, ticksFromMs } from '../kit/run/time';
import { FLYING, GROUNDED, jumpWindow, REASONS, shapeOf, type Kind } from './obstacles';
import {
  airTicks,
  EARTH,
  jumpHeight,
  ROUNDING,
  skyHeight,
  spacingTicks,
  speedAt,
} from './jump-maths';
import type { DinoTuning } from './tuning';

export interface Obstacle {
  readonly kind: Kind;
  readonly body: Body;
  passed: boolean;
  /** An egg stays in the list once caught, because the next obstacle is spaced from it. */
  caught?: boolean;
}

export interface DinoCue {
  readonly type: 'jump' | 'land' | 'duck' | 'faster' | 'dusk' | 'dawn' | 'egg' | 'crash';
}

const DINO_X = 80;
/** Pictures are larger than their bodies, so obstacles come and go this far outside the view. */
const SPAWN_MARGIN = 30;

export class DinoScene extends GameScene<DinoTuning, DinoCue> {
  readonly field = {
    x: 0,
    y: this.tuning.ground - skyHeight(this.tuning),
    width: this.tuning.fieldWidth,
    height: skyHeight(this.tuning) + EARTH,
  };
  dino!: Body;
  readonly obstacles: Obstacle[] = [];
  speed = this.tuning.speed;
  distance = 0;
  airborne = false;
  ducking = false;
  /** Days and nights so far: odd at night. */
  halfDays = 0;
  /** What ended the run. */
  struck: Obstacle | 'roof' | undefined;
  private spawned = 0;
  private jumpWantedUntil = -1;

  /** The part of the dino that must not touch anything. */
  get hurtBox(): Box {
    const { dino, tuning } = this;
    const height = (this.ducking ? tuning.duckHeight : dino.height) - tuning.forgiveness;
    return {
      x: dino.x + tuning.forgiveness,
      y: dino.bottom - height,
      width: dino.width - 2 * tuning.forgiveness,
      height,
    };
  }

  snapshot(): unknown {
    const { hurtBox, distance, airborne, ducking, halfDays } = this;
    const obstacles = this.obstacles.map(({ kind, body }) => ({ kind, x: body.x, y: body.y }));
    return {
      hurtBox,
      climb: -this.dino.velocity.y,
      distance,
      airborne,
      ducking,
      halfDays,
      obstacles,
    };
  }

  override hud(): HudItem[] {
    return [
      {
        label: 'Speed',
        value: Math.round(speedAt(this.tuning, Math.max(0, this.tick - 1)) * 10) / 10,
      },
    ];
  }

  override figures(): Figure[] {
    const { tuning } = this;
    const speed = speedAt(tuning, this.tick);
    const seconds = (label: string, ticks: number): Figure => ({
      label,
      value: ticks / TICKS_PER_SECOND,
      unit: 's',
    });
    return [
      { label: 'Jump height', value: jumpHeight(tuning), unit: 'px' },
      { label: 'Jump length', value: airTicks(tuning) * speed, unit: 'px' },
      seconds('Air time', airTicks(tuning)),
      seconds('Reaction time at this speed', (tuning.fieldWidth - this.dino.right) / speed),
      seconds('Leeway on the hardest jump', jumpWindow(tuning, speed, GROUNDED)),
      { label: 'Closest obstacles', value: spacingTicks(tuning) * speed, unit: 'px' },
    ];
  }

  override hitBoxes(): ReturnType<GameScene['hitBoxes']> {
    return [
      { ...this.hurtBox, velocity: this.dino.velocity },
      ...this.obstacles.map(({ body }) => body),
    ];
  }

  protected override setUp(): void {
    const { playerSize, ground } = this.tuning;
    this.dino = this.addBody(DINO_X, ground - playerSize / 2, playerSize, playerSize);
  }

  protected play(input: TickInput): void {
    const { tuning, tick } = this;
    const speed = speedAt(tuning, tick);
    if (speed > this.speed && tick > 0) this.cue({ type: 'faster' });
    this.speed = speed;
    this.distance += speed;
    this.move(input);
    this.extendCourse();
    for (const { body } of this.obstacles) body.velocity.x = -speed;
    this.score = Math.floor((tick + 1) / tuning.ticksPerPoint);
    this.advanceDay();
  }

  private advanceDay(): void {
    const length = this.tuning.dayLength * TICKS_PER_SECOND;
    const halfDays = length > 0 ? Math.floor((this.tick + 1) / length) : 0;
    if (halfDays === this.halfDays) return;
    this.halfDays = halfDays;
    this.cue({ type: this.halfDays % 2 ? 'dusk' : 'dawn' });
    this.peakFeat('nights', Math.floor(this.halfDays / 2));
  }

  protected override afterPhysics(): void {
    const { dino, tuning } = this;
    if (this.airborne && dino.bottom >= tuning.ground - ROUNDING) {
      place(dino, DINO_X, tuning.ground - dino.height / 2);
      dino.velocity.y = 0;
      this.airborne = false;
      this.cue({ type: 'land' });
    }
    const { x, y, width, height } = this.hurtBox;
    if (tuning.roof > 0 && y < tuning.ground - tuning.roof) return this.crash('roof', REASONS.roof);
    for (const obstacle of this.obstacles) {
      const { body, kind } = obstacle;
      if (obstacle.passed || body.x >= x + width) continue;
      // At high speed an obstacle can cross the whole dino within one tick.
      const beside = body.right > x || body.prev.x >= x + width;
      if (beside && body.y < y + height && body.bottom > y) {
        return kind === 'egg' ? this.collect(obstacle) : this.crash(obstacle, REASONS[kind]);
      }
      if (body.right > x) continue;
      obstacle.passed = true;
      if (kind !== 'egg') this.countFeat('obstacles');
      if (kind === 'flock') this.countFeat('flocks');
    }
  }

  private move(input: TickInput): void {
    const { dino, tuning, tick } = this;
    const duck = tuning.duckHeight > 0 && input.held('duck');
    if (duck && !this.ducking) this.cue({ type: 'duck' });
    this.ducking = duck;
    if (input.pressed('jump') || tuning.hiccups)
      this.jumpWantedUntil = tick + ticksFromMs(tuning.jumpBuffer);
    if (!this.airborne && !duck && tick <= this.jumpWantedUntil) {
      this.jumpWantedUntil = -1;
      this.airborne = true;
      dino.velocity.y = tuning.jump;
      this.cue({ type: 'jump' });
    } else if (!input.held('jump')) {
      dino.velocity.y = Math.max(dino.velocity.y, -tuning.hopSpeed);
    }
    dino.gravity.y = this.airborne ? tuning.gravity + (duck ? tuning.fastFall : 0) : 0;
  }

  /** Keeps one obstacle beyond the right edge. Nothing here depends on what the player does. */
  private extendCourse(): void {
    const { tuning, obstacles, course } = this;
    const [first] = obstacles;
    if (first && first.body.right < -SPAWN_MARGIN) obstacles.shift()?.body.destroy();
    const edge = tuning.fieldWidth + SPAWN_MARGIN;
    const last = obstacles.at(-1)?.body;
    if (last && last.x - this.speed > edge) return;

    const flies = course.chance(tuning.flyerChance) && this.spawned >= tuning.flyersAfter;
    let kind = course.pick<Kind>(flies ? FLYING : GROUNDED);
    // No number is drawn for a share of 0, so that older seeds keep their courses.
    if (tuning.flockChance > 0 && course.chance(tuning.flockChance)) kind = 'flock';
    if (tuning.eggChance > 0 && course.chance(tuning.eggChance)) kind = 'egg';
    const ticks = spacingTicks(tuning) + course.next() * tuning.extraSpacing;
    const from = last?.right ?? tuning.fieldWidth;
    // Spaced for the speed at which the dino will meet it, which may be higher than now.
    const x = from + ticks * speedAt(tuning, this.tick + from / this.speed + 2 * ticks);
    const { width, height, lift } = shapeOf(tuning, kind);
    const body = this.addBody(x + width / 2, tuning.ground - lift - height / 2, width, height);
    obstacles.push({ kind, body, passed: false });
    this.spawned++;
  }

  private collect(egg: Obstacle): void {
    egg.passed = egg.caught = true;
    this.countFeat('eggs');
    this.cue({ type: 'egg' });
  }

  private crash(struck: Obstacle | 'roof', reason: string): void {
    this.struck = struck;
    this.cue({ type: 'crash' });
    this.end({ outcome: 'loss', reason });
  }
}
