import {
  darker,
  gradient,
  lighter,
  sized,
  sprite,
  type Sprite,
  type Sprites,
} from '../kit/stage/art';
import { gridOf, TILE } from './layout';
import { owl, type Pose } from './owl';
import { KINDS, type Kind } from './pieces';
import { site } from './scenery';
import type { TetrisTuning } from './tuning';

export type TetrisSprite =
  | Pose
  | `${'tile' | 'ghost' | 'shard'}${Kind}`
  | 'site'
  | 'stone'
  | 'gleam'
  | 'streak'
  | 'alarm'
  | 'fault'
  | 'meter'
  | 'star'
  | 'banner';

export const CREAM = '#fff3d6';
export const GOLD = '#ffd23f';
const RED = '#ff5470';

/** Each piece has a pattern of its own, so that none is known by colour alone. */
const MOTIFS: Readonly<Record<Kind, string>> = {
  I: 'M14 7l6.5 6.5L14 20l-6.5-6.5z',
  O: 'M14 8a5.5 5.5 0 1 0 .01 0z',
  T: 'M14 6.5q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z',
  S: 'M7.5 11q3-4 6.5 0t6.5 0m-13 6q3-4 6.5 0t6.5 0',
  Z: 'M8.5 19q-1-12 11-11 1 12-11 11l6-6',
  J: 'M9 8.5l10 10m0-10l-10 10',
  L: 'M8 13l6-5 6 5M8 19l6-5 6 5',
};

const square = (paint: string, inset = 0.8): string =>
  `<rect x="${inset}" y="${inset}" width="${TILE - 2 * inset}" height="${TILE - 2 * inset}" rx="5" ${paint}/>`;

/** A glazed ceramic tile. */
function tile(color: string, motif: string): string {
  return `${gradient('g', lighter(color, 0.22), color)}${square(`fill="${darker(color, 0.35)}"`)}
    <rect x=".8" y=".8" width="26.4" height="24" rx="5" fill="url(#g)"/>
    <path d="${motif}" fill="none" stroke="${darker(color, 0.38)}" stroke-opacity=".7" stroke-width="1.9"/>
    <path d="M3.5 9V6.5q0-3 3-3H9" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="1.5"/>`;
}

export function tetrisArt(tuning: TetrisTuning): Sprites<TetrisSprite> {
  const { cell, width } = gridOf(tuning);
  const inCell = (svg: string): Sprite => sized(sprite(TILE, TILE, svg), cell, cell);
  const perKind = <Prefix extends string>(
    prefix: Prefix,
    paint: (color: string, kind: Kind) => Sprite,
  ): Sprites<`${Prefix}${Kind}`> =>
    Object.fromEntries(
      KINDS.map((kind) => [prefix + kind, paint(tuning[`color${kind}`], kind)]),
    ) as Sprites<`${Prefix}${Kind}`>;
  const fade = (color: string, from: number, to: number): string =>
    `<linearGradient id="f" x2="0" y2="1"><stop stop-color="${color}" stop-opacity="${from}"/><stop offset="1" stop-color="${color}" stop-opacity="${to}"/></linearGradient><rect width="100%" height="100%" fill="url(#f)"/>`;
  return {
    ...perKind('tile', (color, kind) => inCell(tile(color, MOTIFS[kind]))),
    ...perKind('ghost', (color) =>
      inCell(
        square(
          `fill="${color}" fill-opacity=".24" stroke="${color}" stroke-opacity=".85" stroke-width="1.8"`,
          2,
        ),
      ),
    ),
    ...perKind('shard', (color) =>
      sprite(12, 12, `<path d="M1 2l10 2-6 7z" fill="${lighter(color, 0.2)}"/>`),
    ),
    site: site(tuning),
    stone: inCell(tile('#66708f', 'M11 5l4 6-4 4 5 6')),
    gleam: inCell(square('fill="#fff"')),
    fault: inCell(
      `${square(`fill="${RED}" stroke="#fff" stroke-width="2"`, 1.5)}<path d="M14 7v8m0 5.5v.1" stroke="#fff" stroke-width="3.5"/>`,
    ),
    streak: sprite(cell, cell, fade(CREAM, 0, 0.22)),
    alarm: sprite(width, cell * 3, fade(RED, 0.5, 0)),
    meter: sprite(70, 7, `<rect width="70" height="7" fill="${GOLD}"/>`),
    star: sprite(16, 16, `<path d="M8 0q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8z" fill="${GOLD}"/>`),
    banner: sprite(
      330,
      60,
      `<rect x="2" y="2" width="326" height="56" rx="12" fill="${darker(tuning.skyColor, 0.62)}" stroke="${RED}" stroke-width="3"/>`,
    ),
    watching: owl('watching'),
    blinking: owl('blinking'),
    cheering: owl('cheering'),
    worried: owl('worried'),
    dazed: owl('dazed'),
  };
}
