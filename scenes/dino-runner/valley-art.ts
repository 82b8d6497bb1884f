import { Random } from '../kit/run/random';
import {
  darker,
  glow,
  gradient,
  lighter,
  mix,
  repeat,
  sprite,
  type Sprites,
} from '../kit/stage/art';
import { EARTH, skyHeight } from './jump-maths';
import type { DinoTuning } from './tuning';

export type TimeOfDay = 'day' | 'night';
export type Backdrop = 'sky' | 'peaks' | 'cliffs' | 'earth' | 'ferns';

/** The length after which every strip repeats. */
export const STRIP = 960;
/** How far the earth's picture rises above the line that the dino runs on. */
export const GROUND_LIP = 10;

function skyMarkup(tuning: DinoTuning, hour: TimeOfDay): string {
  const { fieldWidth: width, skyColor, hazeColor, nightColor } = tuning;
  const height = skyHeight(tuning);
  const random = new Random('stars');
  const day = hour === 'day';
  const tones = day
    ? [skyColor, mix(skyColor, hazeColor, 0.6), hazeColor]
    : [darker(nightColor, 0.5), nightColor, mix(nightColor, skyColor, 0.4)];
  const stars = (): string =>
    repeat(
      50,
      () =>
        `M${random.integer(0, width)} ${random.integer(0, height - 70)}h.${random.integer(1, 9)}`,
    );
  const lights = day
    ? `<circle r="30" fill="#fffbe8"/><path d="M-330-20h90m-60 10h96M-70 22h84m-50 10h110M60-34h64" stroke="#fff" stroke-width="9" opacity=".4"/>`
    : '<path d="M8-22a23 23 0 1 0 14 30A19 19 0 0 1 8-22z" fill="#fff6d6"/>';
  return `${gradient('s', ...tones)}${glow('g', '#fffbe8', day ? 0.8 : 0.22)}<rect width="${width}" height="${height}" fill="url(#s)"/>
    ${day ? '' : `<path d="${stars()}" stroke="#fff" stroke-width="1.6" opacity=".8"/>`}
    <g transform="translate(${width * 0.76} 66)"><circle r="110" fill="url(#g)"/>${lights}</g>`;
}

function fern(x: number, y: number, scale: number): string {
  const frond = (index: number): string =>
    `<path d="M0 0Q-9-20 ${index * 2 - 4}-36 7-18 0 0z" transform="rotate(${index * 31 - 62})"/>`;
  return `<g transform="translate(${x} ${y}) scale(${scale})">${repeat(5, frond)}</g>`;
}

function palm(x: number, top: number): string {
  return `<path d="M${x - 3} 100q6-${(100 - top) / 2} 3-${100 - top}h3q5 ${(100 - top) / 2} 1 ${100 - top}z"/>
    <path d="M${x + 1} ${top}q-18-6-28 10 4-22 26-14-10-12-22-8 14-12 25 6 10-18 25-7-13-2-22 9 22-8 27 14-12-16-31-10z"/>`;
}

/** The valley's layers, from the back to the front. */
export function valley(tuning: DinoTuning, hour: TimeOfDay): Sprites<Backdrop> {
  const { hazeColor, rockColor, plantColor, nightColor } = tuning;
  const lit = (color: string): string =>
    hour === 'day' ? color : mix(darker(color, 0.15), nightColor, 0.7);
  const hazy = (share: number): string => lit(mix(rockColor, hazeColor, share));
  const random = new Random('earth');
  const scatter = (count: number, top: number, bottom: number, longest: number): string =>
    repeat(
      count,
      () =>
        `M${random.integer(4, STRIP - 30)} ${random.integer(top, bottom)}h${random.integer(1, longest)}`,
    );
  const stratum = (y: number, fill: string): string =>
    `<path d="M0 ${y}q40 7 80 0${repeat(12, () => 't80 0')}V90H0z" fill="${fill}"/>`;
  const shell = (x: number): string => `M${x} 58a2 2 0 1 1 3 2 4 4 0 1 1 3-6 7 7 0 0 1-4 10`;
  // Each strip is a little wider than its period, which hides the seam.
  const width = STRIP + 2;
  return {
    sky: sprite(tuning.fieldWidth, skyHeight(tuning), skyMarkup(tuning, hour)),
    peaks: sprite(
      width,
      200,
      `<path d="M0 150l60-36 50 26 70-20 260 20 70-52 40 30 44-16 80 50 80-40 50 22 70-30 86 46h2v50H0z" fill="${hazy(0.74)}"/>
      <g fill="${lit(lighter(hazeColor, 0.4))}" opacity=".6"><circle cx="300" cy="58" r="13"/><circle cx="284" cy="40" r="17"/><circle cx="256" cy="27" r="21"/><circle cx="226" cy="24" r="14"/></g>
      <path d="M150 200q90-50 128-128h48q40 80 134 128z" fill="${hazy(0.56)}"/><path d="M312 72h14q40 80 134 128h-96q-42-56-52-128z" fill="${hazy(0.48)}"/>
      <path d="M278 71h48l8 16q-8 6-12-3-2 26-9 22-4-4-5-18-6 10-12 0-4 30-11 26-4-6-1-26-6 6-13-2z" fill="#ff8552"/>`,
    ),
    cliffs: sprite(
      width,
      100,
      `<g fill="${hazy(0.4)}"><path d="M0 82h30l14-12 8-34h70l8 28 22 18h290l16-14 6-20h40l4 14h30l6-40h34l10 44 20 16h354v18H0z"/>${palm(214, 36)}${palm(250, 54)}${palm(770, 30)}${palm(812, 50)}${palm(880, 44)}</g>
      <path d="M56 46h44M70 57h52M50 70h36M546 34h20M552 46h24M470 60h24M520 72h50" stroke="${hazy(0.52)}" stroke-width="3"/>`,
    ),
    earth: sprite(
      width,
      EARTH + GROUND_LIP,
      `<rect width="${width}" height="40" fill="${lit(mix(hazeColor, tuning.skyColor, 0.3))}"/>
      <path d="${scatter(46, 4, 18, 16)}" stroke="${hazy(0.55)}" stroke-width="2"/>
      ${stratum(25, hazy(0.22))}${stratum(41, lit(rockColor))}${stratum(63, lit(darker(rockColor, 0.2)))}
      <path d="${scatter(30, 33, 74, 7)}" stroke="${lit(darker(rockColor, 0.3))}" stroke-width="4" opacity=".6"/>
      <path d="${shell(140)}${shell(620)}M380 54h34m-28-5v10m7-11v12m7-11v10m-20-5l-6-4v8z" fill="none" stroke="${hazy(0.6)}" stroke-width="2"/>`,
    ),
    ferns: sprite(
      width,
      46,
      `<g fill="${lit(darker(mix(plantColor, rockColor, 0.3), 0.5))}">${repeat(4, (index) => fern(90 + index * index * 30 + index * 150, 50, 1.2 - (index % 2) * 0.3) + fern(122 + index * index * 30 + index * 150, 50, 0.7))}</g>`,
    ),
  };
}
