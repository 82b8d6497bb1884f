import type { Levels } from '../levels/spec';
import type { Point } from '../run/maths';
import type { TuningValue, TuningValues } from '../tuning/schema';
import type { ModeId, Options } from './entry';

/** With the input log, everything that decides a run. */
export interface RunSetup {
  readonly gameId: string;
  readonly rulesVersion: number;
  readonly mode: ModeId;
  readonly options: Options;
  readonly tuning: TuningValues;
  readonly seed: string;
  /** Left out when they are the game's released levels, or when the run plays none. */
  readonly levels?: Levels;
  /** The number, from 1, of a level that is played alone. */
  readonly level?: number;
}

/** An action going down (1) or up (0), or an axis moving to a whole coordinate or letting go (-1). */
export type InputChange = readonly [name: string, value: number];

/** Both lists are in order of tick, and hold changes only. */
export interface RunLog {
  readonly input: readonly (readonly [tick: number, name: string, value: number])[];
  readonly tuning: readonly (readonly [tick: number, key: string, value: TuningValue])[];
}

/** The first `ticks` ticks of a run, which may or may not have ended. */
export interface Recording {
  readonly setup: RunSetup;
  readonly log: RunLog;
  readonly ticks: number;
}

export type Outcome = 'win' | 'loss' | 'draw' | 'timeout';

export interface Ending {
  readonly outcome: Outcome;
  /** Why the run ended, as a short fixed phrase such as "Hit a wall". */
  readonly reason: string;
  /** Replaces the outcome line, such as "Player 2 wins!". */
  readonly headline?: string;
  /** A sentence for the finish dialog, such as "The word was otter.". */
  readonly detail?: string;
  /** The words that were not solved, in the order in which they were dealt. */
  readonly missed?: readonly string[];
  /** It reached a goal at which every run has the same score, so its time is shown as its result. */
  readonly timed?: boolean;
  /** It fell short of such a goal, so it counts as played but sets no best. */
  readonly unfinished?: boolean;
}

/** How one level of a run went. */
export interface LevelResult {
  /** From 1. */
  readonly number: number;
  readonly cleared: boolean;
  readonly ticks: number;
  /** The ticks within which clearing it earns a star. */
  readonly par: number;
  /** The points gained on it. */
  readonly score: number;
  readonly livesLost: number;
  /** Where each life was lost, in the game's coordinates. */
  readonly lostAt: readonly Point[];
  /** For a level that was held to a goal, and so has no par: a bit for each star that it earned. */
  readonly stars?: number;
}

export interface RunResult extends Ending {
  readonly score: number;
  readonly ticks: number;
  readonly tieBreak: number;
  /** Named counts of what happened in the run. Achievements are measured on these. */
  readonly feats: Readonly<Record<string, number>>;
  /** The rules gave help, such as an undo. */
  readonly assisted: boolean;
  /** Each level that was reached, if the mode has levels. */
  readonly levels?: readonly LevelResult[];
}

/** A value shown beside the score. */
export interface HudItem {
  readonly label: string;
  readonly value: string | number;
}

/** A number derived from the tuning, for the studio. */
export interface Figure {
  readonly label: string;
  readonly value: number;
  readonly unit: string;
}
