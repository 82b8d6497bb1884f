import { repeat, sprite, type Sprite } from '../kit/stage/art';
import type { Snack } from './rules';

export const INK = '#3a2030';
const LEAF = '#5cb848';

const shape = (fill: string, path: string): string => `<path d="${path}" fill="${fill}"/>`;
const disc = (fill: string, x: number, y: number, radius: number): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
const line = (color: string, width: number, path: string): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}"/>`;
const discs = (fill: string, radius: number, ...points: number[]): string =>
  repeat(points.length / 2, (at) =>
    disc(fill, points[at * 2] ?? 0, points[at * 2 + 1] ?? 0, radius),
  );
const flat = (markup: string): string => `<g stroke="none">${markup}</g>`;

/** Each is drawn around (0, 0) with its own outline, and leaves room for a face at `face`. */
export const SNACK_ART: Readonly<Record<Snack, { face: [x: number, y: number]; svg: string }>> = {
  apple: {
    face: [0, 6],
    svg:
      shape('#ff5a52', 'M0-20c16-10 33 0 31 20S13 39 0 33C-13 39-29 20-31 0s15-30 31-20z') +
      line(INK, 3.5, 'M0-19q0-10-5-15') +
      shape(LEAF, 'M1-26c2-11 12-14 21-11C20-27 11-23 1-26z') +
      line('#ffc9c0', 4, 'M-23-3q1-9 9-11'),
  },
  avocado: {
    face: [0, -10],
    svg:
      shape('#3f8f3a', 'M0-38c17 0 18 18 24 30C38 18 22 38 0 38S-38 18-24-8c6-12 7-30 24-30z') +
      flat(
        shape('#dcf08a', 'M0-32c13 0 13 16 19 27C31 17 17 32 0 32S-31 17-19-5c6-11 6-27 19-27z'),
      ) +
      disc('#a5622f', 0, 15, 11),
  },
  carrot: {
    face: [0, -4],
    svg:
      shape(LEAF, 'M-5-20q-17-8-14-17 10-1 14 8-1-11 5-12 6 1 5 12 4-9 14-8 3 9-14 17z') +
      shape('#ff9433', 'M0-22q23 0 21 14Q16 20 4 38q-4 4-8 0Q-16 20-21-8-23-22 0-22z') +
      line('#c85f14', 2.5, 'M-11 16h8m4 9h6'),
  },
  cheese: {
    face: [-2, 10],
    svg:
      shape('#ffe68a', 'M-35-6 12-30q19 6 23 24z') +
      shape('#ffc93a', 'M-35-6h70v35h-70V17a6 6 0 0 0 0-12z') +
      flat(discs('#e09a1a', 4.5, 25, 4, 21, 21, -22, 22, 12, -17)),
  },
  cherries: {
    face: [14, 17],
    svg:
      line('#3f7f34', 4, 'M-20-2Q-14-22 4-34q10 16 10 34') +
      shape(LEAF, 'M4-34q16-8 28 5-16 8-28-5z') +
      disc('#c21f4a', -20, 11, 17) +
      disc('#f0507a', 14, 17, 21) +
      line('#ffb3c4', 3.5, 'M-30 9q1-6 6-8'),
  },
  cupcake: {
    face: [0, 17],
    svg:
      shape('#7fd6e8', 'M-27 2h54l-7 34h-40z') +
      shape(
        '#ffa6cf',
        'M-26 5c-13-3-8-19 2-19-1-18 49-18 48 0 10 0 15 16 2 19q-8 1-13-3-13 8-26 0-5 4-13 3z',
      ) +
      disc('#e8304f', 0, -31, 7) +
      line('#fff', 3, 'M-14-15l4-2m16 0 4 3m-32 9 3 1m17-4h4m16 3 3-2'),
  },
  egg: {
    face: [1, 0],
    svg:
      shape(
        '#fff',
        'M-6-34c14-5 20 6 30 10s16 18 10 28-2 22-16 28-20-3-32-2-26-10-22-24-2-20 8-28 12-8 22-12z',
      ) + disc('#ffb92e', 1, 1, 20),
  },
  fish: {
    face: [-11, 0],
    svg:
      shape('#2f7fd6', 'M18 0 38-19q-6 19 0 38zM-14-21q10-17 24-9L6-16z') +
      shape('#6dbcff', 'M-38 0c8-30 48-32 63 0-15 32-55 30-63 0z') +
      line('#2f7fd6', 2.5, 'M8-11q5 4 0 8m0 6q5 4 0 8'),
  },
  grapes: {
    face: [0, 0],
    svg:
      shape(LEAF, 'M0-24q4-17 24-13-5 16-24 13z') +
      discs('#8d55d6', 11, 0, 28, -12, 17, 12, 17, -22, 2, 22, 2, -21, -15, 21, -15, 0, -19) +
      disc('#bd92f5', 0, 0, 18),
  },
  'ice cream': {
    face: [0, -17],
    svg:
      shape('#e8a95c', 'M-19 0h38L0 40z') +
      line('#a96a28', 2, 'M-13 10 5 27M13 10-5 27M-3 6l12 12M3 6-9 18') +
      shape('#8fe8c0', 'M-23-9c-6-39 52-39 46 0 8 8-2 17-10 11-6 7-20 7-26 0-8 6-18-3-10-11z'),
  },
  lemon: {
    face: [0, 1],
    svg:
      `<g transform="rotate(-25)">${shape('#fff04d', 'M-33-6c10-28 56-28 66 0q10 6 0 12c-10 28-56 28-66 0q-10-6 0-12z')}</g>` +
      shape(LEAF, 'M22-22q-4-18-22-15 5 16 22 15z'),
  },
  mushroom: {
    face: [0, 17],
    svg:
      shape('#ffe9c9', 'M-16-2h32q9 38-2 38h-28q-11 0-2-38z') +
      shape('#b9703f', 'M-36-3c0-42 72-42 72 0 0 9-72 9-72 0z') +
      flat(discs('#ffe9c9', 5, -19, -11, -2, -23, 19, -13, 2, -7)),
  },
  pineapple: {
    face: [0, 11],
    svg:
      shape(LEAF, 'M-9-10-24-28l13 3-3-13 9 7 5-10 5 10 9-7-3 13 13-3L9-10z') +
      shape('#ffc03d', 'M0-15c32 0 32 53 0 53S-32-15 0-15z') +
      line('#c77f14', 2.5, 'M-11-6l3 3 3-3M5-6l3 3 3-3M-13 26l3 3 3-3M7 26l3 3 3-3M-3 30l3 3 3-3'),
  },
  pizza: {
    face: [0, -3],
    svg:
      shape('#ffd966', 'M-30-22h60L0 39z') +
      shape('#d98a3d', 'M-32-30q32-13 64 0 5 8-3 11-29-10-58 0-8-3-3-11z') +
      flat(discs('#e8432f', 4.6, -17, -13, 17, -13, 0, 20, 0, -17)),
  },
  popcorn: {
    face: [0, 12],
    svg:
      discs('#fff3c4', 10, -9, -28, 9, -28, -21, -15, 21, -15, -7, -15, 7, -15) +
      shape('#fff', 'M-27-9h54l-7 46h-40z') +
      flat(shape('#f04a4a', 'M-25-7h8l3 42h-5zM25-7h-8l-3 42h5zM-5-7H5v8H-5zM-4 27h8v8h-8z')),
  },
  teacup: {
    face: [-3, 8],
    svg:
      line(INK, 10, 'M22-3c18-4 17 22-3 20') +
      line('#b9a8ff', 4, 'M22-3c18-4 17 22-3 20') +
      shape('#fff', 'M-34 28h62q-4 9-14 9h-34q-10 0-14-9z') +
      shape('#b9a8ff', 'M-31-11h56q2 40-28 40t-28-40z') +
      line('#9a8078', 3, 'M-15-19q-5-5 0-9t0-8m12 17q-5-5 0-9t0-8m12 17q-5-5 0-9t0-8'),
  },
  toast: {
    face: [0, 7],
    svg:
      shape('#c9803a', 'M-27-8c-18-34 72-34 54 0v38q0 4-4 4h-46q-4 0-4-4z') +
      flat(shape('#ffe0a3', 'M-21-9c-16-25 58-25 42 0v37h-42z')) +
      shape('#fff27a', 'M-7-20l14 2-2 11-14-2z'),
  },
  watermelon: {
    face: [0, 0],
    svg:
      shape('#3fae55', 'M-39-16h78c0 58-78 58-78 0z') +
      flat(
        shape('#e9ffd6', 'M-33-14.5h66c0 48-66 48-66 0z') +
          shape('#ff6b81', 'M-30-14.5h60c0 43-60 43-60 0z'),
      ) +
      line(INK, 3, 'M-21-8v3m42-3v3M-15 8l1-2m29 2-1-2'),
  },
};

export function snackSprite(snack: Snack): Sprite {
  const { svg } = SNACK_ART[snack];
  return sprite(
    88,
    88,
    `<g transform="translate(44 44)" stroke="${INK}" stroke-width="2.8">${svg}</g>`,
  );
}
