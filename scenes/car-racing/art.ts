import { Random } from '../kit/run/random';
import {
  darker,
  glow,
  gradient,
  lighter,
  repeat,
  sized,
  sprite,
  type Sprite,
  type Sprites,
} from '../kit/stage/art';
import { starSprite } from '../kit/stage/scenery';
import { laneWidth } from './road';
import type { CarTuning } from './tuning';
import { INK, roadster, trafficCars, type Mood } from './vehicle-art';

type Effect = 'beam' | 'brakeLight' | 'flame' | 'signal' | 'petal' | 'smoke' | 'star' | 'bang';
type Gauge = 'gauge' | 'level' | 'lowLevel';
export type CarSprite =
  | Mood
  | `traffic${number}`
  | Effect
  | Gauge
  | 'road'
  | 'tree'
  | 'lamp'
  | 'can';

/** The road's picture repeats after this many pixels. */
export const ROAD_PERIOD = 600;

/** How far the verge reaches into the outer lanes without touching a car. */
export function vergeWidth(tuning: CarTuning): number {
  return Math.min(22, (laneWidth(tuning) - tuning.carWidth) / 2 - 5);
}

function road(tuning: CarTuning): Sprite {
  const { fieldWidth: width, lanes, roadColor, vergeColor, blossomColor } = tuning;
  const random = new Random('road');
  const [lane, verge] = [laneWidth(tuning), vergeWidth(tuning)];
  const down = (x: number): string => `M${x} 0v${ROAD_PERIOD + 2}`;
  const sides = (inset: number): string => down(inset) + down(width - inset);
  const flecks = (count: number, reach: number, length: number): string =>
    repeat(
      count,
      (index) =>
        `M${index % 2 ? random.integer(2, reach) : width - random.integer(2, reach)} ${random.integer(4, ROAD_PERIOD - 20)}v${length}`,
    );
  return sprite(
    width,
    ROAD_PERIOD + 2,
    `<rect width="${width}" height="${ROAD_PERIOD + 2}" fill="${roadColor}"/><g fill="none">
    <path d="${repeat(lanes, (index) => down((index + 0.5) * lane - 15) + down((index + 0.5) * lane + 15))}" stroke="${darker(roadColor, 0.08)}" stroke-width="13"/>
    <path d="${flecks(70, width / 2, 9)}" stroke="${lighter(roadColor, 0.08)}" stroke-width="2"/>
    <path d="${repeat(lanes - 1, (index) => down((index + 1) * lane))}" stroke="${lighter(roadColor, 0.72)}" stroke-width="4" stroke-dasharray="64 86" stroke-dashoffset="-20"/>
    <g stroke-linecap="butt"><path d="${sides(0)}" stroke="${vergeColor}" stroke-width="${verge * 2}"/>
    <path d="${sides(verge)}" stroke="${darker(roadColor, 0.35)}" stroke-width="5"/><path d="${sides(verge - 2)}" stroke="${lighter(roadColor, 0.6)}" stroke-width="5" stroke-dasharray="147 3"/></g>
    <path d="${flecks(40, Math.max(2, verge - 8), 5)}" stroke="${lighter(vergeColor, 0.2)}" stroke-width="2"/>
    <path d="${flecks(50, verge + 26, 2)}" stroke="${blossomColor}" stroke-width="3" opacity=".5"/></g>`,
  );
}

function tree({ blossomColor }: CarTuning): Sprite {
  const random = new Random('tree');
  const crown = (radius: number, x: number, y: number, fill: string): string =>
    `<g fill="${fill}" transform="translate(${x} ${y})"><circle r="${radius}"/>${repeat(9, (index) => `<circle cx="${radius}" r="${Math.round(radius * random.between(0.36, 0.5))}" transform="rotate(${index * 40 + radius})"/>`)}</g>`;
  const flowers = repeat(22, () => `M${random.integer(26, 96)} ${random.integer(28, 94)}h.1`);
  return sprite(
    130,
    130,
    `<g opacity=".3">${crown(36, 68, 74, INK)}</g>${crown(36, 61, 61, darker(blossomColor, 0.2))}${crown(29, 59, 57, blossomColor)}${crown(17, 56, 52, lighter(blossomColor, 0.35))}
    <path d="${flowers}" stroke="#fff" stroke-width="3.5" opacity=".75"/>`,
  );
}

const CAN = `${glow('g', '#ffe9a0', 0.75)}<circle cx="36" cy="36" r="36" fill="url(#g)"/><g stroke="${INK}" stroke-width="2">
  <path d="M20 24l-4-5 6-5 5 5z" fill="#ffe066"/><path d="M20 26l8-9h20q4 0 4 4v30q0 4-4 4H24q-4 0-4-4z" fill="#f0384f"/><path d="M34 23h12" stroke-width="3.5"/></g>
  <path d="M36 29q8 10 7 14a7 7 0 0 1-14 0q-1-4 7-14z" fill="#fff"/>`;

export function carArt(tuning: CarTuning): Sprites<CarSprite> {
  const { carWidth, blossomColor } = tuning;
  const light = (color: string, opacity: number): string =>
    `${glow('g', color, opacity)}<circle cx="50" cy="50" r="50" fill="url(#g)"/>`;
  const level = (fill: string): Sprite =>
    sprite(120, 12, `<rect width="120" height="12" rx="2" fill="${fill}"/>`);
  return {
    ...Object.fromEntries(
      trafficCars(tuning).map((picture, model) => [`traffic${model}`, picture]),
    ),
    keen: roadster(tuning, 'keen'),
    cheer: roadster(tuning, 'cheer'),
    dazed: roadster(tuning, 'dazed'),
    road: road(tuning),
    tree: tree(tuning),
    lamp: sized(
      sprite(
        100,
        100,
        `${light('#ffd98a', 0.42)}<circle cx="50" cy="50" r="4.5" fill="#ff8a5c" stroke="${INK}" stroke-width=".8"/><circle cx="50" cy="50" r="2.5" fill="#fff6d6"/>`,
      ),
      170,
      170,
    ),
    can: sized(sprite(72, 72, CAN), carWidth * 1.8, carWidth * 1.8),
    beam: sized(
      sprite(
        80,
        120,
        `${gradient('b', '#fff3c400', '#fff3c466')}<path d="M24 120L0 0h44l-12 120zM48 120L36 0h44l-24 120z" fill="url(#b)"/>`,
      ),
      carWidth * 2,
      120,
    ),
    brakeLight: sized(sprite(100, 100, light('#ff2d4d', 1)), 34, 34),
    flame: sprite(
      12,
      26,
      '<path d="M1 5a5 5 0 0 1 10 0q0 8-5 21Q1 13 1 5z" fill="#ff8a3c"/><path d="M3.5 5a2.5 2.5 0 0 1 5 0L6 16z" fill="#fff6d6"/>',
    ),
    signal: sprite(
      44,
      44,
      `${glow('g', '#ffb020', 0.8)}<circle cx="22" cy="22" r="22" fill="url(#g)"/><path d="M11 17h10v-7l14 12-14 12v-7H11z" fill="#ffc93c" stroke="${INK}" stroke-width="2"/>`,
    ),
    petal: sprite(9, 7, `<path d="M0 4q4-7 9-2-3 7-9 2z" fill="${lighter(blossomColor, 0.3)}"/>`),
    smoke: sprite(16, 16, '<circle cx="8" cy="8" r="7.5" fill="#d9d6f0" opacity=".55"/>'),
    star: starSprite(INK),
    bang: sprite(
      48,
      48,
      `<path d="M24 2l5 13 13-7-6 13 10 6-13 3 4 14-12-9-10 11 1-14-14-3 12-7-7-13 13 6z" fill="#fff6d6" stroke="#ff5a3c" stroke-width="2.5"/>`,
    ),
    gauge: sprite(
      168,
      32,
      `<rect width="168" height="32" rx="16" fill="${INK}" opacity=".88"/><path d="M19 6q8 10 7 14a7 7 0 0 1-14 0q-1-4 7-14z" fill="#fff"/><rect x="33" y="8" width="124" height="16" rx="4" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="1.5"/>`,
    ),
    level: level('#5ee6a0'),
    lowLevel: level('#ff5a6e'),
  };
}
