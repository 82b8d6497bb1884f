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
  /** Replaces the outcome line in a two-player match, such as "Player 2 wins!". */
  readonly headline?: string;
}

export interface RunResult extends Ending {
  readonly score: number;
  readonly ticks: number;
  readonly tieBreak: number;
  /** Named counts of what happened in the run. Achievements are measured on these. */
  readonly feats: Readonly<Record<string, number>>;
  /** The rules gave help, such as an undo. */
  readonly assisted: boolean;
}

/** A value shown beside the score. */
export interface HudItem {
  readonly label: string;
  readonly value: string | number;
}

/** A number derived from the tuning, for the tuning page. */
export interface Figure {
  readonly label: string;
  readonly value: number;
  readonly unit: string;
}
