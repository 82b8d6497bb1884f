import type { RunTerms } from '#runs/record/record.ts';

export interface LevelChoice {
  readonly terms: RunTerms;
  /** The level that the player was opened on, which is open whatever has been cleared. */
  readonly given?: number;
  /** With no level for the whole run. */
  readonly onPick: (level?: number) => void;
}
