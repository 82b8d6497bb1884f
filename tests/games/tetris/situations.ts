import { FallingPiece } from '../../../scenes/tetris/falling-piece';

/** Sets the stack, drawn top row first, and the piece in play. */
export function arrange({ scene }, rows, piece) {
  scene.well.rows = rows.toReversed().map((row) => row.replaceAll('#', 'O'));
  scene.falling = new FallingPiece(piece, scene.well, () => scene.tuning.lockResets);
}

const t = (facing, x, y) => ({ kind: 'T', facing, x, y });

/** An upright I over a shaft, in which it clears this many rows. */
const shaft = (lines) => ({
  rows: [...Array(lines).fill('#########.'), '.#########'],
  piece: { kind: 'I', facing: 1, x: 7, y: 1 },
  presses: [],
});

/** A stack that this piece empties. */
const lastRows = (rows, kind, facing, x, y) => ({
  rows,
  piece: { kind, facing, x, y },
  presses: [],
});

/** Each is one hard drop away, after its presses, from earning the tuning value of its name. */
export const SITUATIONS = {
  single: shaft(1),
  double: shaft(2),
  triple: shaft(3),
  quad: shaft(4),
  // A kick off the wall leaves the T's back to it, with one front corner open.
  mini: { rows: ['.########.'], piece: t(0, 0, 0), presses: ['rotateRight'] },
  miniSingle: { rows: ['.#########'], piece: t(0, 0, 0), presses: ['rotateRight'] },
  // The fourth kick takes it two rows straight down.
  miniDouble: {
    rows: ['###.......', '#.........', '##..######', '##..######', '##.#######'],
    piece: t(0, 1, 2),
    presses: ['rotateRight'],
  },
  spin: {
    rows: ['##........', '#...#####.', '##.######.'],
    piece: t(1, 1, 0),
    presses: ['rotateRight'],
  },
  spinSingle: {
    rows: ['##........', '#...#####.', '##.#######'],
    piece: t(1, 1, 0),
    presses: ['rotateRight'],
  },
  spinDouble: {
    rows: ['##........', '#...######', '##.#######'],
    piece: t(1, 1, 0),
    presses: ['rotateRight'],
  },
  spinTriple: {
    rows: ['##........', '#.........', '#.########', '#..#######', '#.########'],
    piece: t(0, 1, 2),
    presses: ['rotateRight'],
  },
  allClearSingle: lastRows(['######....'], 'I', 0, 6, -2),
  allClearDouble: lastRows(Array(2).fill('########..'), 'O', 0, 8, 0),
  allClearTriple: lastRows(['########..', '#########.', '#########.'], 'L', 3, 8, 0),
  allClear: lastRows(Array(4).fill('#########.'), 'I', 1, 7, 0),
};

/** Plays a situation out, and returns what the piece earned. */
export function play(run, { rows, piece, presses }) {
  arrange(run, rows, piece);
  return run.tap(...presses, 'drop').find(({ type }) => type === 'lock').award;
}
