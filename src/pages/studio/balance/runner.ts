import type { TuningValues } from '#kit/tuning/schema.ts';
import type { Work } from '#game/bots/time-slices.ts';
import type { Trial } from '../playtest/figure';
import { sharedSeed } from '../playtest/run-log';

/** Plays one run of one bot, and may stop it once its amount has reached `ceiling`. */
export type Play = (values: TuningValues, seed: string, ceiling: number) => Work<Trial>;

export interface StageProgress {
  readonly stage: string;
  /** Of the stage, from 0 to 1. */
  readonly share: number;
}

/** Values to try, and the runs that they have had so far. */
export interface Candidate {
  readonly values: TuningValues;
  readonly trials: Trial[];
}

/** Work is limited in ticks and never by the clock, so every machine comes to the same result. */
export interface Effort {
  readonly leastSeeds: number;
  readonly mostSeeds: number;
  readonly ticks: number;
}

/** What it costs to set a run up, in ticks. */
const START_TICKS = 200;

export function candidateOf(values: TuningValues): Candidate {
  return { values, trials: [] };
}

/** The share of an effort that is spent. The work is done at 1. */
export function shareSpent(effort: Effort, seeds: number, ticks: number): number {
  const share = Math.max(seeds / effort.mostSeeds, ticks / effort.ticks);
  return Math.min(share, seeds / effort.leastSeeds, 1);
}

/** Plays runs and counts their cost. It never deals a seed twice. */
export class Runner {
  runs = 0;
  ticks = 0;
  private ceiling = Infinity;
  private seedsDealt = 0;

  constructor(private readonly play: Play) {}

  /** A median needs no run to go on far past it. */
  stopRunsAbove(amount: number): void {
    this.ceiling = Math.max(1, 1.3 * amount);
  }

  /** Plays every candidate on one new seed. */
  *playSeed(candidates: readonly Candidate[], seedOf = sharedSeed): Work<void> {
    const seed = seedOf(this.seedsDealt++);
    for (const { values, trials } of candidates) {
      const trial = yield* this.play(values, seed, this.ceiling);
      trials.push(trial);
      this.runs++;
      this.ticks += START_TICKS + trial.ticks;
    }
  }

  /** Plays the candidates on the same new seeds, until the effort is spent or `isDone`. */
  *playSeeds(
    stage: string,
    candidates: readonly Candidate[],
    effort: Effort,
    isDone?: () => boolean,
  ): Work<void, StageProgress> {
    const start = this.ticks;
    for (let seeds = 0; seeds < effort.leastSeeds || !isDone?.(); seeds++) {
      const share = shareSpent(effort, seeds, this.ticks - start);
      if (share === 1) return;
      yield { stage, share };
      yield* this.playSeed(candidates);
    }
  }
}
