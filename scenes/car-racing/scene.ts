import type { Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import type { Body } from '../kit/run/bodies';
import { GameScene } from '../kit/run/game-scene';
import { clamp, lerp, type Point } from '../kit/run/maths';
import { TICKS_PER_SECOND } from '../kit/run/time';
import { laneCenter, laneChangeTicks, playerTop, shiftTicks, speedAt } from './road';
import { Traffic, type Spawn } from './traffic';
import type { CarTuning } from './tuning';

export interface RoadObject extends Spawn {
  readonly body: Body;
  /** The player has been right behind it. */
  tailgated: boolean;
  passed: boolean;
  /** It has been knocked aside, and is spinning off the road. */
  bumped?: boolean;
}

export type CarCue =
  | {
      readonly type:
        | 'steer'
        | 'kerb'
        | 'throttle'
        | 'brake'
        | 'faster'
        | 'fuel'
        | 'low'
        | 'empty'
        | 'bump'
        | 'crash';
    }
  | { readonly type: 'nearMiss'; readonly points: number };

/** The share of the tank at which the warning comes. */
export const LOW_FUEL = 0.25;
/** Only for the speedometer. */
const KMH_PER_SPEED = 16;
/** It drifts down too, because the bottom edge is where cars are removed. */
const BUMP_SPEED = { x: 10, y: 2 };

export class CarScene extends GameScene<CarTuning, CarCue> {
  readonly field = { x: 0, y: 0, width: this.tuning.fieldWidth, height: this.tuning.fieldHeight };
  car!: Body;
  /** The lane that the car is in or is heading for. */
  lane = Math.floor((this.tuning.lanes - 1) / 2);
  readonly traffic = new Traffic(this.course, this.lane);
  readonly others = new Set<RoadObject>();
  distance = 0;
  /** The speed as a multiple of cruising speed, and where the pedals are taking it. */
  pace = 1;
  wantedPace = 1;
  crash: (Point & { readonly other: RoadObject }) | undefined;
  /** Counted in ticks down from a full tank, so that the tank's size can change at any time. */
  private fuelUsed = 0;
  private bonus = 0;

  get cruisingSpeed(): number {
    return speedAt(this.tuning, Math.max(0, this.traffic.frame - 1));
  }

  get speed(): number {
    return this.cruisingSpeed * this.pace;
  }

  /** From 0 to 1. Without a tank it is always 1. */
  get fuel(): number {
    const { tank } = this.tuning;
    return tank > 0 ? Math.max(0, 1 - this.fuelUsed / (tank * TICKS_PER_SECOND)) : 1;
  }

  snapshot(): unknown {
    const { lane, distance, pace, fuelUsed } = this;
    const others = [...this.others].map(({ kind, body }) => ({ kind, x: body.x, y: body.y }));
    return { lane, x: this.car.center.x, distance, pace, fuelUsed, others };
  }

  override hud(): HudItem[] {
    const speed = { label: 'km/h', value: Math.round((this.speed * KMH_PER_SPEED) / 4) * 4 };
    if (this.tuning.tank === 0) return [speed];
    return [speed, { label: 'Fuel', value: `${Math.ceil(this.fuel * 20) * 5}%` }];
  }

  override figures(): Figure[] {
    const { tuning, cruisingSpeed } = this;
    const times = {
      'Reaction time at this speed': playerTop(tuning) / cruisingSpeed,
      'Lane change': laneChangeTicks(tuning),
      'Opening when the free lane moves': shiftTicks(tuning, cruisingSpeed),
      'Time between cars': 1 / tuning.spawnChance,
    };
    return Object.entries(times).map(([label, ticks]) => ({
      label,
      value: ticks / TICKS_PER_SECOND,
      unit: 's',
    }));
  }

  protected override setUp(): void {
    const { tuning } = this;
    const y = playerTop(tuning) + tuning.carHeight / 2;
    this.car = this.addBody(laneCenter(tuning, this.lane), y, tuning.carWidth, tuning.carHeight);
  }

  protected play(input: TickInput): void {
    const { tuning, traffic, cruisingSpeed: before } = this;
    this.steer(input);
    if (tuning.tank > 0) this.drive(input);
    while (traffic.length <= this.distance) {
      for (const spawn of traffic.spawn(tuning)) this.addRoadObject(spawn);
    }
    if (this.cruisingSpeed > before) this.cue({ type: 'faster' });
    const { speed } = this;
    this.distance += speed;
    for (const other of this.others) {
      const { body } = other;
      if (other.bumped) continue;
      // A lane change is a matter of distance too, and takes two car lengths.
      const share = clamp((body.y + speed - tuning.signalDistance) / (2 * tuning.carHeight), 0, 1);
      const lane = lerp(other.lane, other.toLane, share * share * (3 - 2 * share));
      body.setVelocity(laneCenter(tuning, lane) - body.center.x, speed);
    }
  }

  protected override afterPhysics(): void {
    for (const other of this.others) {
      if (other.body.y > this.field.height + other.body.height) this.remove(other);
      else if (other.bumped) continue;
      else if (other.kind === 'car') this.collideWithCar(other);
      else if (this.physics.world.intersects(this.car, other.body)) this.refuel(other);
    }
    this.score = Math.floor(this.traffic.frame / this.tuning.ticksPerPoint) + this.bonus;
    if (this.pace === 0) this.end({ outcome: 'loss', reason: 'Ran out of fuel' });
  }

  private steer(input: TickInput): void {
    const { tuning, car } = this;
    for (const action of input.presses) {
      if (action !== 'left' && action !== 'right') continue;
      const lane = clamp(this.lane + (action === 'left' ? -1 : 1), 0, tuning.lanes - 1);
      this.cue({ type: lane === this.lane ? 'kerb' : 'steer' });
      this.lane = lane;
    }
    car.velocity.x = clamp(
      laneCenter(tuning, this.lane) - car.center.x,
      -tuning.steerSpeed,
      tuning.steerSpeed,
    );
  }

  private drive(input: TickInput): void {
    const { tuning, fuel: before } = this;
    if (before > 0) this.fuelUsed++;
    const { fuel } = this;
    if (fuel === 0 && before > 0) this.cue({ type: 'empty' });
    if (fuel <= LOW_FUEL && before > LOW_FUEL) this.cue({ type: 'low' });
    if (input.pressed('brake')) this.cue({ type: 'brake' });
    else if (input.pressed('throttle') && fuel > 0) this.cue({ type: 'throttle' });

    const pedal = input.held('brake')
      ? tuning.brakePace
      : input.held('throttle')
        ? tuning.throttlePace
        : 1;
    this.wantedPace = fuel > 0 ? pedal : 0;
    const step = (fuel > 0 ? tuning.pedalResponse : 1 / tuning.coastTime) / TICKS_PER_SECOND;
    this.pace = clamp(this.wantedPace, this.pace - step, this.pace + step);
  }

  /** It starts a car's length above the screen. */
  private addRoadObject(spawn: Spawn): void {
    const { carWidth, carHeight } = this.tuning;
    const y = this.distance - spawn.at - 1.5 * carHeight;
    const body = this.addBody(
      laneCenter(this.tuning, spawn.lane),
      y,
      carWidth,
      spawn.kind === 'car' ? carHeight : carWidth,
    );
    this.others.add({ ...spawn, body, tailgated: false, passed: false });
  }

  private collideWithCar(other: RoadObject): void {
    const { car, tuning } = this;
    const { body } = other;
    if (this.physics.world.intersects(car, body)) {
      if (tuning.bumperCars) return this.bump(other);
      if (this.crash) return;
      this.crash = {
        x: (car.center.x + body.center.x) / 2,
        y: (car.center.y + body.center.y) / 2,
        other,
      };
      this.cue({ type: 'crash' });
      const fromBehind = body.prev.y + body.height <= car.y;
      return this.end({
        outcome: 'loss',
        reason: fromBehind ? 'Ran into a car' : 'Swerved into a car',
      });
    }
    const inLine = body.x < car.right && body.right > car.x;
    if (inLine && body.y < car.y && car.y - body.bottom < tuning.nearMissDistance)
      other.tailgated = true;
    if (other.passed || body.y < car.y) return;
    other.passed = true;
    this.countFeat('overtakes');
    if (!other.tailgated) return;
    this.bonus += tuning.nearMissScore;
    this.countFeat('nearMisses');
    this.cue({ type: 'nearMiss', points: tuning.nearMissScore });
  }

  private bump(other: RoadObject): void {
    const side = other.body.center.x < this.field.width / 2 ? -1 : 1;
    other.bumped = true;
    other.body.setVelocity(side * BUMP_SPEED.x, BUMP_SPEED.y);
    this.countFeat('bumps');
    this.cue({ type: 'bump' });
  }

  private refuel(can: RoadObject): void {
    this.remove(can);
    const tank = this.tuning.tank * TICKS_PER_SECOND;
    this.fuelUsed = Math.max(
      0,
      Math.min(this.fuelUsed, tank) - this.tuning.canFuel * TICKS_PER_SECOND,
    );
    this.countFeat('cans');
    this.cue({ type: 'fuel' });
  }

  private remove(other: RoadObject): void {
    other.body.destroy();
    this.others.delete(other);
  }
}
