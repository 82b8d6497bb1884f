import {
  darker,
  glow,
  gradient,
  lighter,
  mix,
  repeat,
  sprite,
  type Sprite,
} from '../kit/stage/art';
import type { FlappyTuning } from './tuning';

/** Every scrolling strip repeats after this many pixels, and is drawn a little wider to hide the seam. */
export const STRIP = 720;
/** How far above the bottom of the field the horizon lies. */
export const HORIZON = 78;

const strip = (height: number, svg: string): Sprite => sprite(STRIP + 2, height, svg);

export function sky({
  fieldWidth: width,
  fieldHeight: height,
  skyColor,
  horizonColor,
  seaColor,
}: FlappyTuning): Sprite {
  const horizon = height - HORIZON;
  const sun = `cx="${width * 0.68}" cy="${horizon - 62}"`;
  const glints = repeat(
    5,
    (row) =>
      `M${width * 0.68 - 34 + row * 5 + (row % 2) * 9} ${horizon + 6 + row * 7}h${60 - row * 10}`,
  );
  return sprite(
    width,
    height,
    `${gradient('s', skyColor, lighter(skyColor, 0.45), horizonColor)}${gradient('w', mix(seaColor, horizonColor, 0.5), seaColor)}${glow('g', '#fffbe6', 0.9)}
    <rect width="${width}" height="${horizon + 1}" fill="url(#s)"/>
    <circle ${sun} r="150" fill="url(#g)"/><circle ${sun} r="36" fill="#fffdf2"/>
    <rect y="${horizon}" width="${width}" height="${HORIZON}" fill="url(#w)"/>
    <path d="${glints}" stroke="#fffdf2" stroke-width="2.5" opacity=".6"/>`,
  );
}

export function cloud({ skyColor }: FlappyTuning): Sprite {
  return sprite(
    140,
    52,
    `${gradient('c', '#ffffff', '#ffffff', lighter(skyColor, 0.75))}
    <path d="M16 50a14 14 0 0 1 4-28 19 19 0 0 1 24-8 26 26 0 0 1 46 6 17 17 0 0 1 26 8 11 11 0 1 1 8 22z" fill="url(#c)"/>`,
  );
}

export function islands({ seaColor, horizonColor, skyColor }: FlappyTuning): Sprite {
  const far = mix(mix(seaColor, skyColor, 0.5), horizonColor, 0.58);
  const rock = mix(darker(seaColor, 0.1), horizonColor, 0.36);
  const turf = mix('#62c08a', horizonColor, 0.3);
  const cottage = (x: number, y: number): string =>
    `<path d="M${x} ${y}v-11h16v11z" fill="#fff6e8"/><path d="M${x - 2} ${y - 10}l4-7h12l4 7z" fill="#e8907e"/><path d="M${x + 5} ${y - 6}v2m6-2v2" stroke="${rock}" stroke-width="2.5"/>`;
  return strip(
    150,
    `<path d="M10 144q40-52 84-58t70 26q30-14 56-2t60 34zM400 144q36-30 70-34 30-42 70-38t66 44q50 0 96 28z" fill="${far}"/>
    <path d="M214 44l-70-14v26zM226 44l70-14v26z" fill="#fffdf2" opacity=".4"/>
    <path d="M209 104l4-54h14l4 54z" fill="#fff6e8"/><path d="M212 62h16l1 11h-18zM210.5 84h19l1 11h-21zM211 40l9-10 9 10z" fill="#e8907e"/>
    <path d="M214 40h12v9h-12z" fill="#ffe9a0"/><path d="M210 50h20" stroke="${rock}" stroke-width="2.5"/>
    ${cottage(238, 104)}${cottage(520, 122)}${cottage(544, 120)}
    <path d="M160 149l14-22 8-22q50-10 88 0l10 24 18 20zM486 149l16-26q44-10 82-2l22 28zM308 149l5-26 11-3 8 29z" fill="${rock}"/>
    <path d="M250 108l6 22-8 19h50l-18-20-10-24zM566 122l2 27h38l-22-28z" fill="${darker(rock, 0.1)}"/>
    <path d="M182 106q50-9 88 0M503 124q44-9 80-2" fill="none" stroke="${turf}" stroke-width="7"/>
    <path d="M70 143h28l-5 6H75z" fill="${rock}"/><path d="M85 141v-28l13 28zM82 141v-20l-10 20z" fill="#fff"/>`,
  );
}

export function waves(fill: string, height: number, count: number): Sprite {
  const half = STRIP / count / 2;
  const crests = `M0 3${repeat(count + 1, () => `q${half} 13 ${half * 2} 0`)}`;
  return strip(
    height,
    `<path d="${crests}V${height}H0z" fill="${fill}"/><path d="${crests}" fill="none" stroke="${lighter(fill, 0.7)}" stroke-width="2.5"/>`,
  );
}

/** Its mouth is at the top. */
export function pipe({ pipeWidth: width, fieldHeight: height, pipeColor }: FlappyTuning): Sprite {
  const edge = darker(pipeColor, 0.6);
  const tones = [
    darker(pipeColor, 0.1),
    lighter(pipeColor, 0.4),
    pipeColor,
    darker(pipeColor, 0.12),
    darker(pipeColor, 0.38),
  ];
  const collar = (y: number, depth: number): string =>
    `<rect x="3" y="${y + depth}" width="${width - 2}" height="5" fill="${edge}" opacity=".3"/>
    <rect x="1" y="${y}" width="${width + 2}" height="${depth}" rx="4" fill="url(#p)" stroke="${edge}" stroke-width="2"/>
    <path d="${repeat(4, (rivet) => `M${2 + (width * (rivet + 0.5)) / 4} ${y + depth / 2}h.1`)}" stroke="${edge}" stroke-width="4" opacity=".65"/>`;
  const gauge = `<g transform="translate(${width / 2 + 2} 66)" stroke="${edge}" stroke-width="2"><circle r="11" fill="#fff6e8"/><path d="M-6 1a6 6 0 0 1 10-6" fill="none" stroke="#4fbfa5"/><path d="M0 1l5-4"/></g>`;
  return sprite(
    width + 4,
    height,
    `${gradient('p', ...tones).replace('x2="0" y2="1"', '')}
    <rect x="3" y="10" width="${width - 2}" height="${height}" fill="url(#p)" stroke="${edge}" stroke-width="2"/>
    ${repeat(Math.floor(height / 110), (joint) => `<path d="M${14 + (joint % 2) * (width - 34)} ${136 + joint * 110}h6m-4 7h8m-12 9h.1" stroke="#5fc9ae" stroke-width="7" opacity=".55"/>${collar(112 + joint * 110, 11)}`)}
    ${collar(1, 22)}${gauge}`,
  );
}
