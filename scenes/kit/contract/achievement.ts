import type { ModeId, Options } from './entry';
import type { RunResult } from './run';

/** A game's `achievements.ts` default-exports a list of these. It must not import Phaser. */
export interface Achievement {
  /** Unique within its game. Stored, so it never changes. */
  readonly id: string;
  /** Unique across the portal. */
  readonly name: string;
  readonly description: string;
  /** Only runs of this mode count. */
  readonly mode?: ModeId;
  /** Whether the goal is for the best single run or for the sum over all runs. */
  readonly over: 'best' | 'total';
  readonly goal: number;
  /** How far one finished run goes toward the goal. */
  readonly measure: (result: RunResult, options: Options) => number;
}
