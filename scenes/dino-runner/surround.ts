import { darker, lighter, mix, repeat } from '../kit/stage/art';
import {
  band,
  disc,
  fade,
  inTurn,
  line,
  oval,
  put,
  ridge,
  rosette,
  row,
  scatter,
  shape,
  type Area,
} from '../kit/surround/parts';
import type { DinoTuning } from './tuning';

const PAINTINGS = [
  'M-42 6q18 0 26-14 14-10 26-2 6-6 6-22 6-8 16 0 0 5-8 5 2 24-8 34v17H9V12H-8v12h-7V11q-14 3-27-5',
  'M0-4l-12-10-28 8 26 2L-2 8l-4 12L4 8 16-2l26-4-26-10L8-6l2-12 12-2-16-6-10-4 4 8z',
  'M-38 10l14-6-3-12 10 3 1-14 9 8 7-13 5 13 10-7v14l10 4q14-2 14 8l-16 4-3 12h-7V14h-22v10h-7l-2-11z',
];

function fern(color: string): string {
  const frond =
    shape('M0 0Q-13-34-3-66 13-32 0 0', color) + line('M0-4Q-3-30-3-54', lighter(color, 0.25), 1.2);
  return repeat(7, (at) => put(0, 0, frond, at % 2 ? 1 : 0.8, at * 25 - 75));
}

function vine(length: number, color: string): string {
  const leaf = (at: number): string =>
    put(
      0,
      -at * 15,
      shape('M0 0q10-9 20 0Q10 9 0 0', at % 3 ? color : lighter(color, 0.2)),
      1,
      at % 2 ? 30 : 150,
    );
  return line(`M0 0v${-length}`, darker(color, 0.3), 2.5) + repeat(Math.ceil(length / 15), leaf);
}

/** The cave from which the valley is seen, which suits day and night alike, and fossils below. */
export default function surround(tuning: DinoTuning, area: Area): string {
  const { rockColor, hazeColor, plantColor, nightColor, crestColor, dinoColor } = tuning;
  const { height, top, bottom } = area;
  const rock = mix(rockColor, nightColor, 0.32);
  const bone = mix(hazeColor, rockColor, 0.3);
  const floor = height - 60;
  const sun = disc(0, 0, 10, crestColor) + rosette(9, line('M16 0h8', crestColor, 3.5));
  const pictures = [
    ...PAINTINGS.map((path, at) => shape(path, at % 2 ? crestColor : hazeColor)),
    sun,
  ];
  const fossils = [
    line(
      'M-52 8Q-30 8-16-4T22-8M-18-2l2 15M-9-7l2 21M0-9l2 22M9-9l1 17M-24 3l-5 17h7M16-6l5 14h6',
      bone,
      3.5,
    ) +
      shape('M22-16q16-8 30 4v6H36l12 5-2 4-22-5z', bone) +
      disc(33, -11, 3, rock),
    disc(0, 0, 17, bone) + line('M0 0a3 3 0 1 1 5 2 7 7 0 1 1 3-11 12 12 0 0 1 1 21', rock, 2),
    shape(
      'M-16 12l-6-18 8-5 8 23zM-6 12l-1-28 8-7 7 8-2 27zM7 12l7-19 8 4-6 15z',
      mix(dinoColor, rock, 0.25),
    ) + shape('M1-23l7 8-2 27H1z', '#fff', 0.3),
    line('M-16 0h32', bone, 6) + line('M-18-4v8M18-4v8', bone, 8),
    oval(-9, 0, 10, 14, bone) +
      oval(11, 3, 9, 11, lighter(bone, 0.3)) +
      line('M-12-5h.1M-6 4h.1M12 0h.1', rockColor, 4),
  ];
  const wall = (at: number): string =>
    shape(
      ridge(
        area,
        floor - 90 * (Math.ceil((floor - top) / 90) - at),
        290,
        at % 2 ? 'l70-16 60 10 90-14 70 20' : 'l50 12 100-20 60 16 80-8',
      ),
      at % 2 ? '#fff' : '#000',
      0.045,
    );
  const stratum = (at: number): string =>
    shape(
      ridge(
        area,
        floor + at * 62,
        160 + at * 20,
        `q${40 + at * 5} 12 ${80 + at * 10} 0t${80 + at * 10} 0`,
      ),
      mix(rockColor, darker(nightColor, 0.2), Math.min(0.75, 0.08 + at * 0.13 - (at % 2) * 0.04)),
    );
  const teeth = 'l14-36 12 22 16-48 16 44 22 0 12-22 14 26 20 0 12-18 12 32';
  const leaves = mix(plantColor, nightColor, 0.25);
  return [
    fade('cave', -320, floor, darker(rock, 0.35), rock, mix(rock, crestColor, 0.15)),
    band(area, 'url(#cave)'),
    repeat(Math.ceil((floor - top) / 90), wall),
    scatter(
      area,
      120,
      (random, turn) =>
        `<g opacity=".5">${put(0, 0, inTurn(turn, pictures), 1, random.integer(-10, 10))}</g>`,
      { from: top + 55, to: floor - 70, stray: 0.1 },
    ),
    `<g transform="translate(0 ${top - 6}) scale(1 -1)">${shape(ridge({ ...area, bottom: 0 }, 0, 150, teeth), darker(rock, 0.5))}</g>`,
    row(area, -1, 120, (random) =>
      put(58, Math.min(0, top) + 70, put(0, random.integer(-40, 20), vine(100, leaves))),
    ),
    row(area, floor + 8, 70, (random) =>
      put(0, 0, fern(random.pick([leaves, plantColor])), random.between(0.7, 1.1)),
    ),
    repeat(Math.ceil((bottom - floor) / 62), stratum),
    scatter(area, 40, (random) => oval(0, 0, random.integer(2, 6), 2, '#000', 0.16), {
      from: floor + 20,
    }),
    scatter(
      area,
      112,
      (random, turn) => put(0, 0, inTurn(turn, fossils), 0.9, random.integer(-20, 20)),
      { from: height + 20, stray: 0.14 },
    ),
  ].join('');
}
