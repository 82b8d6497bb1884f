import type { AnyLevel } from '../kit/levels/spec';
import type { Box } from '../kit/run/maths';
import { fleetSpan, MARGIN, shieldTop } from './layout';
import type { InvadersTuning } from './tuning';

/** 0 is a toad, in front; 1 a moth; 2 a jelly, at the back. */
export type Rank = 0 | 1 | 2;

/** Its box is measured from the fleet's corner. */
export interface Alien extends Box {
  readonly row: number;
  readonly column: number;
  readonly rank: Rank;
  /** The hits that it takes before the one that downs it. */
  armour: number;
}

/** Where a fleet starts, and its aliens from the back row to the front. */
export interface Formation extends Box {
  readonly aliens: Alien[];
}

export const GRID = { columns: 11, rows: 7 };
const FULL_ARMOUR = 2;
const TILES: Readonly<Record<string, Pick<Alien, 'rank' | 'armour'>>> = {
  t: { rank: 0, armour: 0 },
  m: { rank: 1, armour: 0 },
  j: { rank: 2, armour: 0 },
  A: { rank: 0, armour: FULL_ARMOUR },
};

/** The full block that the values describe. */
function blockFormation(tuning: InvadersTuning): Formation {
  const { rows, columns, alienSize: size, alienGap, fieldWidth, fleetTop } = tuning;
  const aliens = Array.from({ length: rows * columns }, (_, index): Alien => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const rank = row === 0 ? 2 : row < rows / 2 ? 1 : 0;
    const [x, y] = [column * (size + alienGap), row * (size + alienGap)];
    return { x, y, width: size, height: size, row, column, rank, armour: 0 };
  });
  const [width, height] = [fleetSpan(columns, tuning), fleetSpan(rows, tuning)];
  return { x: (fieldWidth - width) / 2, y: fleetTop, width, height, aliens };
}

/** The painted grid's corner and spacing. It shrinks until a full one can march and clears the shields. */
export function gridLayout(tuning: InvadersTuning): {
  x: number;
  y: number;
  size: number;
  pitch: number;
} {
  const { alienSize, alienGap, fieldWidth, fleetTop } = tuning;
  const width = fleetSpan(GRID.columns, tuning);
  const scale = Math.min(
    1,
    (fieldWidth - 2 * MARGIN) / (width + alienSize),
    (shieldTop(tuning) - fleetTop) / fleetSpan(GRID.rows, tuning),
  );
  const [size, pitch] = [alienSize * scale, (alienSize + alienGap) * scale];
  return { x: (fieldWidth - width * scale) / 2, y: fleetTop, size, pitch };
}

/** A level's aliens, which start where they were painted. */
function paintedFormation(tuning: InvadersTuning, rows: readonly string[]): Formation {
  const { x, y, size, pitch } = gridLayout(tuning);
  const cells = rows.flatMap((marks, row) =>
    Array.from(marks).flatMap((mark, column) =>
      TILES[mark] ? { ...TILES[mark], row, column } : [],
    ),
  );
  const left = Math.min(...cells.map(({ column }) => column));
  const top = Math.min(...cells.map(({ row }) => row));
  const aliens = cells.map((cell) => ({
    ...cell,
    x: (cell.column - left) * pitch,
    y: (cell.row - top) * pitch,
    width: size,
    height: size,
  }));
  return {
    x: x + left * pitch,
    y: y + top * pitch,
    width: Math.max(...aliens.map((alien) => alien.x)) + size,
    height: Math.max(...aliens.map((alien) => alien.y)) + size,
    aliens,
  };
}

export function formationOf(tuning: InvadersTuning, level?: Pick<AnyLevel, 'rows'>): Formation {
  return level?.rows ? paintedFormation(tuning, level.rows) : blockFormation(tuning);
}
