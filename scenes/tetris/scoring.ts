import type { Spin } from './falling-piece';
import type { TetrisTuning } from './tuning';

/** The tuning value that pays for a piece, by its spin and the rows that it clears. */
const POINTS_KEYS = {
  none: [undefined, 'single', 'double', 'triple', 'quad'],
  mini: ['mini', 'miniSingle', 'miniDouble', 'spinTriple'],
  full: ['spin', 'spinSingle', 'spinDouble', 'spinTriple'],
} as const;

const ALL_CLEAR_KEYS = ['allClearSingle', 'allClearDouble', 'allClearTriple'] as const;

function allClearBonus(lines: number, backToBack: boolean, tuning: TetrisTuning): number {
  if (!tuning.allClearByLines) return tuning.allClear;
  return tuning[ALL_CLEAR_KEYS[lines - 1] ?? (backToBack ? 'allClearBackToBack' : 'allClear')];
}

export interface Placement {
  readonly lines: number;
  readonly spin: Spin;
  readonly allClear: boolean;
}

export interface Award extends Placement {
  readonly points: number;
  readonly backToBack: boolean;
  /** How many pieces in a row before this one also cleared rows. */
  readonly combo: number;
}

/** Scores each locked piece, and keeps the combo and back-to-back state. */
export class Scoring {
  /** Pieces in a row that cleared something. */
  clears = 0;
  /** The last clear was a quad or a T-spin. */
  wasHard = false;

  award(placement: Placement, level: number, tuning: TetrisTuning): Award {
    const { lines, spin, allClear } = placement;
    const isHard = lines === 4 || spin !== 'none';
    const backToBack = lines > 0 && isHard && this.wasHard;
    const combo = lines > 0 ? this.clears : 0;
    this.clears = lines > 0 ? this.clears + 1 : 0;
    if (lines > 0) this.wasHard = isHard;

    const key = POINTS_KEYS[spin][lines];
    const base = (key ? tuning[key] : 0) * (backToBack ? tuning.backToBack : 1);
    const bonus = combo * tuning.combo + (allClear ? allClearBonus(lines, backToBack, tuning) : 0);
    return { ...placement, backToBack, combo, points: Math.round((base + bonus) * level) };
  }
}
