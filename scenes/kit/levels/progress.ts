import type { LevelResult, RunSetup } from '../contract/run';
import type { Point } from '../run/maths';
import { TICKS_PER_SECOND } from '../run/time';
import type { TuningValues } from '../tuning/schema';
import type { GridSpec, Level, LevelRange } from './spec';

type Choices = Pick<RunSetup, 'levels' | 'tuning'>;

function listOf(spec: GridSpec, { levels }: Choices): readonly Level[] {
  return Array.isArray(levels) ? levels : spec.released;
}

/** The levels that a whole run of this setup plays, in order, each with its number. */
export function levelsOfRun(spec: GridSpec, setup: Choices): { number: number; level: Level }[] {
  const list = listOf(spec, setup);
  const { first, last } = spec.range(list.length, setup.tuning);
  return Array.from({ length: last - first + 1 }, (_, place) => ({
    number: first + place,
    level: list[(first + place - 1) % list.length] as Level,
  }));
}

const PAR_STEP_TICKS = 5 * TICKS_PER_SECOND;

/** The time to beat on a level, rounded up to a figure that is easy to read. */
export function parOf(spec: GridSpec, level: Level, number: number, tuning: TuningValues): number {
  return PAR_STEP_TICKS * Math.ceil(spec.par(level, number, tuning) / PAR_STEP_TICKS);
}

/** How many of a list's levels to play. A `limit` at its `highest` lets the count follow the list. */
export function limitLevels(count: number, limit: number, highest: number): number {
  return limit < highest ? Math.min(count, limit) : count;
}

interface Clock {
  readonly tick: number;
  readonly score: number;
}

interface Scene extends Clock {
  layLevelValues(values: TuningValues | undefined): void;
}

/** Which level a run is on, and how each one went. A scene keeps it as `levelProgress`. */
export class LevelProgress implements LevelRange {
  readonly first: number;
  readonly last: number;
  /** The current level's, from 1. */
  number: number;
  private readonly list: readonly Level[];
  readonly cleared: LevelResult[] = [];
  private began: Clock = { tick: 0, score: 0 };
  private lostAt: Point[] = [];

  constructor(
    private readonly spec: GridSpec,
    private readonly setup: RunSetup,
    private readonly scene: Scene,
  ) {
    this.list = listOf(spec, setup);
    const range = spec.range(this.list.length, setup.tuning);
    this.first = this.number = setup.level ?? range.first;
    this.last = setup.level ?? range.last;
    scene.layLevelValues(this.current.values);
  }

  get current(): Level {
    return this.list[(this.number - 1) % this.list.length] as Level;
  }

  get isLast(): boolean {
    return this.number >= this.last;
  }

  /** `at` is in the game's coordinates. */
  loseLife({ x, y }: Point): void {
    this.lostAt.push({ x, y });
  }

  /** Call it on the tick that clears the level, once the level's points are in the score. */
  clear(): void {
    this.cleared.push(this.measure(true, this.scene.tick + 1));
  }

  /** Call it on the tick that lays out the next level. */
  advance(): void {
    this.number++;
    this.scene.layLevelValues(this.current.values);
    this.began = { tick: this.scene.tick + 1, score: this.scene.score };
    this.lostAt = [];
  }

  /** Every level reached so far. */
  results(): LevelResult[] {
    const isCleared = this.cleared.at(-1)?.number === this.number;
    return isCleared ? [...this.cleared] : [...this.cleared, this.measure(false, this.scene.tick)];
  }

  private measure(cleared: boolean, tick: number): LevelResult {
    const { number, began, lostAt } = this;
    const [ticks, score] = [tick - began.tick, this.scene.score - began.score];
    const { current } = this;
    const par = parOf(this.spec, current, number, { ...this.setup.tuning, ...current.values });
    return { number, cleared, ticks, par, score, livesLost: lostAt.length, lostAt };
  }
}
