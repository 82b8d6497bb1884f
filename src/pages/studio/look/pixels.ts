// What the tools do to the rows of a drawing.
import { CLEAR, PALETTE, type Drawing } from '#kit/look/look.ts';
import { cellsOf, mirroredCellsOf, type Mirrors, type Stroke } from '../drawing/shapes';

type Rows = Drawing['rows'];

export const DRAWING_SIDES = [8, 16, 32] as const;
export const FIRST_SIDE = 16;

/** In the order of `PALETTE`. */
export const COLOR_NAMES = [
  'Black',
  'White',
  'Light grey',
  'Dark grey',
  'Red',
  'Orange',
  'Yellow',
  'Light green',
  'Dark green',
  'Turquoise',
  'Blue',
  'Dark blue',
  'Purple',
  'Pink',
  'Peach',
  'Brown',
] as const;

export const markOf = (color: number): string => color.toString(16);
export const colorOf = (mark: string): number => parseInt(mark, 16);
export const sideOf = (rows: Rows): number => Math.max(rows.length, rows[0]?.length ?? 0);
export const isBlank = (rows: Rows): boolean => rows.every((row) => !/[^.]/.test(row));

function rowsBy(width: number, height: number, markAt: (x: number, y: number) => string): Rows {
  return Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_cell, x) => markAt(x, y)).join(''),
  );
}

export const blankRows = (width: number, height = width): Rows =>
  rowsBy(width, height, () => CLEAR);

export function paintRows(rows: Rows, stroke: Stroke, mark: string, mirrors: Mirrors): Rows {
  const width = rows[0]?.length ?? 0;
  const cells = [...cellsOf(stroke, rows), ...mirroredCellsOf(stroke, rows, mirrors)];
  const painted = new Set(cells.map(({ x, y }) => y * width + x));
  const laid = stroke.erases ? CLEAR : mark;
  return rowsBy(width, rows.length, (x, y) =>
    painted.has(y * width + x) ? laid : (rows[y]?.[x] ?? CLEAR),
  );
}

/** The same picture with `side` pixels along its longer side. A thin line survives shrinking. */
export function resizeRows(rows: Rows, side: number): Rows {
  const step = sideOf(rows) / side;
  const scaled = (length = 0): number => Math.max(1, Math.round(length / step));
  const span = (place: number): [number, number] => [
    Math.floor(place * step),
    Math.ceil((place + 1) * step),
  ];
  return rowsBy(scaled(rows[0]?.length), scaled(rows.length), (x, y) => {
    const marks = rows.slice(...span(y)).map((row) => row.slice(...span(x)));
    return /[^.]/.exec(marks.join(''))?.[0] ?? CLEAR;
  });
}

const CHANNELS = PALETTE.map((hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)));
/** The eye tells greens apart best. */
const WEIGHTS = [3, 4, 2];

/** Pixels, each in the nearest colour of the palette. */
export function traceRows({ data, width, height }: Omit<ImageData, 'colorSpace'>): Rows {
  return rowsBy(width, height, (x, y) => {
    const pixel = data.slice((y * width + x) * 4, (y * width + x + 1) * 4);
    if ((pixel[3] ?? 0) < 128) return CLEAR;
    const distances = CHANNELS.map((color) =>
      color.reduce(
        (sum, level, at) => sum + (WEIGHTS[at] ?? 0) * (level - (pixel[at] ?? 0)) ** 2,
        0,
      ),
    );
    return markOf(distances.indexOf(Math.min(...distances)));
  });
}
