import type { Random } from '../kit/run/random';
import { TICKS_PER_SECOND } from '../kit/run/time';
import { shiftTicks, speedAt } from './road';
import type { CarTuning } from './tuning';

/** How many kinds of car there are. They differ only in looks. */
export const MODELS = 4;

/** A car or a fuel can, `at` pixels along the course. A car that changes lane has another `toLane`. */
export interface Spawn {
  readonly kind: 'car' | 'fuel';
  readonly at: number;
  readonly lane: number;
  readonly toLane: number;
  readonly model: number;
}

/**
 * Generates the traffic one frame at a time. A frame is a tick at cruising speed, so the course is a
 * matter of distance and is the same however fast it is driven.
 */
export class Traffic {
  frame = 0;
  /** How much road has been generated, in pixels. */
  length = 0;
  /** The lane kept free of cars and, during a shift, the one that it is taking over from. */
  reserved: number;
  leaving: number | undefined;
  private framesLeft = 0;
  private cansSpawned = 0;
  private readonly lastCarAt: number[] = [];

  constructor(
    private readonly random: Random,
    startLane: number,
  ) {
    this.reserved = startLane;
  }

  spawn(tuning: CarTuning): Spawn[] {
    const speed = speedAt(tuning, this.frame);
    if (this.framesLeft-- <= 0) this.shiftReservedLane(tuning, speed);
    const spawns = [this.rollCar(tuning), this.dueCan(tuning)].filter(
      (spawn) => spawn !== undefined,
    );
    this.frame++;
    this.length += speed;
    return spawns;
  }

  private shiftReservedLane(tuning: CarTuning, speed: number): void {
    if (this.leaving !== undefined || this.frame === 0) {
      this.leaving = undefined;
      this.framesLeft = tuning.holdTicks - 1;
      return;
    }
    this.leaving = this.reserved;
    this.reserved = this.random.pick(beside(tuning, this.reserved));
    this.framesLeft = shiftTicks(tuning, speed) - 1;
  }

  private rollCar(tuning: CarTuning): Spawn | undefined {
    const { random, length: at } = this;
    if (!random.chance(tuning.spawnChance)) return undefined;
    const open = Array.from({ length: tuning.lanes }, (_, lane) => lane).filter(
      (lane) =>
        lane !== this.reserved &&
        lane !== this.leaving &&
        at - (this.lastCarAt[lane] ?? -Infinity) >= tuning.carHeight + tuning.bumperGap,
    );
    if (open.length === 0) return undefined;
    const lane = random.pick(open);
    const turns = beside(tuning, lane).filter((other) => open.includes(other));
    const toLane =
      random.chance(tuning.laneChangeChance) && turns.length > 0 ? random.pick(turns) : lane;
    // A car that changes lane takes up both.
    this.lastCarAt[lane] = at;
    this.lastCarAt[toLane] = at;
    return { kind: 'car', at, lane, toLane, model: random.integer(0, MODELS - 1) };
  }

  /** A can waits for the reserved lane to settle, so that it always lies on a way through. */
  private dueCan({ canInterval }: CarTuning): Spawn | undefined {
    const due =
      canInterval > 0 && this.frame >= (this.cansSpawned + 1) * canInterval * TICKS_PER_SECOND;
    if (!due || this.leaving !== undefined) return undefined;
    this.cansSpawned++;
    return { kind: 'fuel', at: this.length, lane: this.reserved, toLane: this.reserved, model: 0 };
  }
}

function beside({ lanes }: CarTuning, lane: number): number[] {
  return [lane - 1, lane + 1].filter((other) => other >= 0 && other < lanes);
}
