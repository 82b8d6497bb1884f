import type { Point } from '../kit/run/maths';
import type { Facing, Kind } from './pieces';

type Kicks = readonly (readonly [x: number, y: number])[];

// The Super Rotation System's clockwise kicks, by the facing that the piece leaves.
// oxfmt-ignore
const JLSTZ_KICKS: Readonly<Record<Facing, Kicks>> = {
  0: [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  1: [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  2: [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  3: [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
};
// oxfmt-ignore
const I_KICKS: Readonly<Record<Facing, Kicks>> = {
  0: [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  1: [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  2: [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  3: [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
};

// That system has no half turn. These try a step away from the piece's flat side first.
// oxfmt-ignore
const HALF_TURN_KICKS: Readonly<Record<Facing, Kicks>> = {
  0: [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  1: [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  2: [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  3: [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
};

/** In quarter turns clockwise. */
export type Turn = 1 | -1 | 2;

export function turned(facing: Facing, turn: Turn): Facing {
  return ((facing + turn + 4) % 4) as Facing;
}

/** The shifts to try, in order. An anticlockwise turn reverses those of the turn that it undoes. */
export function kicksOf(kind: Kind, from: Facing, turn: Turn): Point[] {
  if (turn === 2) return HALF_TURN_KICKS[from].map(([x, y]) => ({ x, y }));
  const table = kind === 'I' ? I_KICKS : JLSTZ_KICKS;
  return table[turn > 0 ? from : turned(from, turn)].map(([x, y]) => ({
    x: x * turn,
    y: y * turn,
  }));
}
