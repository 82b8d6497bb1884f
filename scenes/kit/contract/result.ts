import type { Levels } from '../levels/spec';
import type { Sprites } from '../stage/art';
import type { RunResult } from './run';

/** A number that sums up a run, such as its longest rally. */
export interface ResultFigure {
  readonly label: string;
  /** A figure without a value is left out, as a count that never began is. */
  readonly value: number | string | undefined;
}

export interface PortraitParts<Tuning, Name extends string> {
  /** The sprites of the run, in its own colours. */
  readonly art: Sprites<Name>;
  readonly tuning: Tuning;
  /** The run's own levels, words or deck. */
  readonly levels?: Levels;
  readonly result: RunResult;
  /** The run won, drew, or set a best. */
  readonly isGlad: boolean;
}

/** The default export of a game's `result.ts`: what the finish dialog shows of it. */
export interface ResultSpec<Tuning, Name extends string = string, Scene = unknown> {
  /** The first four are shown. The mode's tie-break follows them if there is room. */
  figures(result: RunResult, scene: Scene): readonly ResultFigure[];
  /** The colour behind the portrait. */
  backdrop(tuning: Tuning): string;
  /** The game's character, as markup on a square of 200. */
  portrait(parts: PortraitParts<Tuning, Name>): string;
}
