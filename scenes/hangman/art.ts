import {
  darker,
  glow,
  gradient,
  lighter,
  mix,
  repeat,
  sprite,
  type Sprite,
  type Sprites,
} from '../kit/stage/art';
import { cursorArt } from '../kit/stage/cursor-view';
import { balloon, bear, INK, type Pose } from './bear-art';
import { FIELD, KEY, PANEL_Y } from './layout';
import type { HangmanTuning } from './tuning';

export const BALLOONS = ['balloon-0', 'balloon-1', 'balloon-2', 'balloon-3'] as const;
export type KeyState = 'fresh' | 'right' | 'wrong';
export type HangmanSprite =
  | Pose
  | KeyState
  | (typeof BALLOONS)[number]
  | 'park'
  | 'cloud'
  | 'string'
  | 'sign'
  | 'tallSign'
  | 'blank'
  | 'tile'
  | 'missed'
  | 'cursor'
  | 'scrap'
  | 'drop'
  | 'star';

export const CREAM = '#fff8e8';
export const SIGN = { x: 122, y: 62, width: 216 };

export const SIGN_HEIGHT = 96;
export const TALL_SIGN = 180;

function sign(height: number): Sprite {
  const size = `width="${SIGN.width - 4}" height="${height - 10}" rx="18"`;
  return sprite(
    SIGN.width,
    height,
    `<rect x="2" y="8" ${size} fill="${INK}" opacity=".2"/>
    <rect x="2" y="2" ${size} fill="${CREAM}" stroke="${INK}" stroke-width="2.5"/>`,
  );
}

/** The sky, hills and pond, down to the panel. */
export function park({ skyColor, hillColor }: HangmanTuning): string {
  const haze = lighter(skyColor, 0.75);
  const tree = (x: number, y: number, size: number): string =>
    `<g transform="translate(${x} ${y}) scale(${size})"><path d="M0 0v-20" stroke="#7a4f33" stroke-width="6"/>
    <path d="M-13-14c-15-3-11-22-2-22 0-21 30-21 30 0 9 0 13 19-2 22z" fill="${darker(hillColor, 0.25)}"/>
    <path d="M-8-35q2-8 9-9" fill="none" stroke="${hillColor}" stroke-width="3"/></g>`;
  const reeds = (x: number): string =>
    repeat(4, (at) => {
      const [lean, top] = [(at - 1.5) * 9, 232 + ((at * 7) % 3) * 9];
      return `<path d="M${x + at * 4} 296Q${x + at * 4} 260 ${x + 6 + lean} ${top}" fill="none" stroke="${darker(hillColor, 0.4)}" stroke-width="2.5"/>
      <path d="M${x + 6 + lean} ${top}l${-lean / 5} 11" stroke="#7a4f33" stroke-width="6"/>`;
    });
  const pad = (x: number, y: number): string =>
    `<path transform="translate(${x} ${y})" d="M0 0l17-3A19 6 0 1 0 18 2z" fill="${darker(hillColor, 0.1)}"/>`;
  return `${gradient('sky', skyColor, haze)}${gradient('pond', lighter(skyColor, 0.25), darker(skyColor, 0.25))}${glow('sun', '#fffbd0')}
    <rect width="540" height="240" fill="url(#sky)"/>
    <circle cx="496" cy="44" r="70" fill="url(#sun)"/><circle cx="496" cy="44" r="23" fill="#fff3a6"/>
    <path d="M0 178q70-50 160-8t200 4q100-50 180-10v100H0z" fill="${mix(hillColor, haze, 0.6)}"/>
    <path d="M0 212q110-44 240-6t300-14v100H0z" fill="${mix(hillColor, haze, 0.25)}"/>
    ${tree(150, 200, 0.6)}${tree(505, 206, 0.75)}
    <path d="M0 218q130 4 260 8t280-8v90H0z" fill="${hillColor}"/>${tree(44, 238, 1.3)}${tree(98, 230, 0.85)}
    <ellipse cx="345" cy="278" rx="235" ry="46" fill="${lighter(hillColor, 0.45)}"/>
    <ellipse cx="345" cy="280" rx="228" ry="43" fill="url(#pond)"/>
    <path d="M250 252h30m150 22h36m-270 4h26m180-28h22" stroke="#fff" stroke-opacity=".6" stroke-width="2.5"/>
    ${pad(215, 264)}${pad(470, 258)}<circle cx="212" cy="260" r="4.5" fill="#ffc2dc"/>${reeds(118)}${reeds(510)}
    <path d="M22 266h.1M52 278h.1M76 258h.1M92 280h.1" stroke="${CREAM}" stroke-width="6"/>`;
}

function cap(width: number, height: number, fill: string, mark = ''): Sprite {
  const body = `x="1" width="${width - 2}" height="${height - 6}" rx="${width / 5.5}"`;
  return sprite(
    width,
    height,
    `<rect ${body} y="5" fill="${mix(fill, INK, 0.4)}"/><rect ${body} y="1" fill="${fill}"/>${mark}`,
  );
}

export function hangmanArt(tuning: HangmanTuning): Sprites<HangmanSprite> {
  const { balloonColor, panelColor, rightColor } = tuning;
  const [width, height] = [KEY.width - 6, KEY.height - 6];
  const corner = (path: string, color: string): string =>
    `<path d="${path}" fill="none" stroke="${color}" stroke-width="3"/>`;
  return {
    park: sprite(
      FIELD.width,
      FIELD.height,
      `${park(tuning)}${gradient('panel', panelColor, darker(panelColor, 0.3))}
      <rect y="${PANEL_Y}" width="540" height="${FIELD.height - PANEL_Y}" fill="url(#panel)"/>
      <path d="M0 ${PANEL_Y + 2}h540" stroke="${lighter(panelColor, 0.25)}" stroke-width="5"/>`,
    ),
    calm: bear(tuning, 'calm'),
    blink: bear(tuning, 'blink'),
    worried: bear(tuning, 'worried'),
    glad: bear(tuning, 'glad'),
    soaked: bear(tuning, 'soaked'),
    'balloon-0': balloon(balloonColor),
    'balloon-1': balloon('#ffd23f'),
    'balloon-2': balloon('#a77bff'),
    'balloon-3': balloon('#ff9a3d'),
    string: sprite(
      60,
      4,
      `<path d="M0 2h60" stroke="${INK}" stroke-opacity=".7" stroke-width="1.3"/>`,
    ),
    cloud: sprite(
      120,
      48,
      '<path d="M18 46C-4 46-2 20 20 22 22-2 58-6 66 16c12-10 30-2 30 9 26-4 30 21 8 21z" fill="#fff"/>',
    ),
    sign: sign(SIGN_HEIGHT),
    tallSign: sign(TALL_SIGN),
    fresh: cap(width, height, CREAM),
    right: cap(width, height, rightColor, corner('M50 12l4 4 7-8', INK)),
    wrong: sprite(
      width,
      height,
      `<rect x="1" y="4" width="${width - 2}" height="${height - 6}" rx="12" fill="${darker(panelColor, 0.5)}"/>${corner('M52 11l8 8m0-8-8 8', '#ff9aa5')}`,
    ),
    blank: sprite(
      52,
      60,
      `<rect x="1" y="1" width="50" height="58" rx="9" fill="${darker(panelColor, 0.4)}"/><path d="M10 50h32" stroke="${CREAM}" stroke-width="4"/>`,
    ),
    tile: cap(52, 60, '#ffd966'),
    missed: sprite(
      52,
      60,
      '<rect x="2" y="2" width="48" height="56" rx="9" fill="none" stroke="#ff9aa5" stroke-width="3" stroke-dasharray="6 7"/>',
    ),
    cursor: cursorArt(KEY.width + 8, KEY.height + 8, '#ffd23f', INK),
    scrap: sprite(12, 12, `<path d="M1 3l10-2-4 10z" fill="${balloonColor}"/>`),
    drop: sprite(10, 10, '<circle cx="5" cy="5" r="4.5" fill="#e6f8ff"/>'),
    star: sprite(18, 18, '<path d="M9 0l3 6 6 3-6 3-3 6-3-6-6-3 6-3z" fill="#ffe680"/>'),
  };
}
