import type { Options } from '../kit/contract/entry';
import { pairsOf } from '../kit/levels/deck';
import type { Level, Levels } from '../kit/levels/spec';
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
import { HEADER, layoutOf, CARD_SPACING } from './layout';
import { SNACKS, type Snack } from './rules';
import { INK, snackSprite } from './snack-art';
import type { MemoryTuning } from './tuning';

export type Mood = 'calm' | 'blink' | 'glad' | 'oops';
export type MemorySprite =
  | Snack
  | Mood
  | `${'won' | 'badge' | 'plate'}-${0 | 1}`
  | 'table'
  | 'back'
  | 'front'
  | 'cursor'
  | 'plate'
  | 'clock'
  | 'groove'
  | 'bar'
  | 'alarm'
  | 'crumb';

export const CREAM = '#fff6e3';
export const ALARM = '#ff7a6b';
/** The room that the time bar leaves on its left and right. */
export const BAR_INSET = { left: 128, right: 28 };

export function cloth({ clothColor }: MemoryTuning, width: number, height: number): string {
  const all = `width="${width}" height="${height}"`;
  return `<pattern id="check" width="60" height="60" patternUnits="userSpaceOnUse">
    <g fill="${lighter(clothColor, 0.6)}" opacity=".11"><path d="M0 0h30v60H0z"/><path d="M0 0h60v30H0z"/></g></pattern>
    ${glow('lamp', '#fff3c0', 0.25)}<rect ${all} fill="${darker(clothColor, 0.2)}"/><rect ${all} fill="url(#check)"/>
    <ellipse cx="${width / 2}" cy="${height / 2}" rx="${width * 0.7}" ry="${height * 0.7}" fill="url(#lamp)"/>`;
}

/** The cloth's scalloped hem lies on a wooden table, where the clock stands. */
function table(tuning: MemoryTuning, width: number, height: number): Sprite {
  const hem = `M0 0v${HEADER - 4}${repeat(Math.ceil(width / 20), () => 'q10-13 20 0')}V0z`;
  return sprite(
    width,
    height,
    `${cloth(tuning, width, height)}${gradient('wood', '#3d2226', '#5f3630')}
    <path d="M0 ${HEADER + 4}h${width}" stroke="${CREAM}" stroke-opacity=".55" stroke-width="2" stroke-dasharray="5 7"/>
    <path d="${hem}" transform="translate(0 4)" fill="${CREAM}"/><path d="${hem}" fill="url(#wood)"/>
    <path d="M0 12h${width * 0.4}m40 0h${width}M30 64h${width * 0.6}m50 0h${width}" stroke="#000" stroke-opacity=".15" stroke-width="2"/>`,
  );
}

function card(fill: string, edge: string, detail = ''): Sprite {
  const body = 'x="6" width="104" height="104" rx="14"';
  return sprite(
    116,
    118,
    `<rect ${body} y="13" opacity=".25"/><rect ${body} y="9" fill="${edge}"/>
    <rect ${body} y="5" fill="${fill}"/><g transform="translate(58 57)">${detail}</g>`,
  );
}

/** A serving dome: what is under it is a surprise. */
function back({ backColor }: MemoryTuning): Sprite {
  const pale = lighter(backColor, 0.85);
  const corners = repeat(
    4,
    (at) => `<path transform="rotate(${at * 90})" d="M33 29l4 4-4 4-4-4z"/>`,
  );
  return card(
    backColor,
    darker(backColor, 0.45),
    `<rect x="-45" y="-45" width="90" height="90" rx="9" fill="none" stroke="${lighter(backColor, 0.4)}" stroke-width="2"/>
    <circle r="33" fill="${darker(backColor, 0.18)}"/>
    <g fill="${pale}">${corners}<path d="M-21 9a21 22 0 0 1 42 0z"/><circle cy="-16" r="4"/><rect x="-25" y="12" width="50" height="5" rx="2.5"/></g>
    <path d="M-14 3q1-8 8-10" fill="none" stroke="${backColor}" stroke-width="2.5"/>`,
  );
}

function face(mood: Mood): Sprite {
  const dots = '<circle cx="-8" cy="-2" r="3"/><circle cx="8" cy="-2" r="3"/>';
  const shine = '<path d="M-7-3h.1M9-3h.1" stroke="#fff" stroke-width="1.8"/>';
  const pen = (path: string): string =>
    `<path d="${path}" fill="none" stroke="${INK}" stroke-width="2.3"/>`;
  const features = {
    calm: dots + shine + pen('M-4 4q4 5 8 0'),
    blink: pen('M-11-2q3 3 6 0m10 0q3 3 6 0M-4 4q4 5 8 0'),
    glad: `${pen('M-11-1q3-6 6 0m10 0q3-6 6 0')}<path d="M-5 3H5q0 8-5 8t-5-8z"/>`,
    oops: `${dots + shine + pen('M-11-7l4-2m18 2-4-2')}<ellipse cy="7" rx="2.8" ry="3.4"/>`,
  };
  const cheeks =
    '<path d="M-13 4h1m24 0h1" stroke="#ff5a7a" stroke-opacity=".5" stroke-width="5"/>';
  return sprite(
    36,
    28,
    `<g transform="translate(18 14)" fill="${INK}">${cheeks}${features[mood]}</g>`,
  );
}

export function memoryArt(
  tuning: MemoryTuning,
  options: Options,
  _level?: Level,
  levels?: Levels,
): Sprites<MemorySprite> {
  const { faceColor, matchColor, rivalColor } = tuning;
  const { width, height } = layoutOf(tuning, options, pairsOf(levels)).field;
  const barWidth = width - BAR_INSET.left - BAR_INSET.right;
  const pill = (length: number, thickness: number, fill: string): Sprite =>
    sprite(
      length,
      thickness,
      `<rect width="100%" height="100%" rx="${Math.min(16, thickness / 2)}" fill="${fill}"/>`,
    );
  const litPlate = (color: string): Sprite =>
    sprite(220, 50, `${pill(220, 50, color).svg}<path d="M15 15l15 10-15 10z" fill="${INK}"/>`);
  const won = (color: string): Sprite =>
    card(
      mix(faceColor, color, 0.6),
      darker(color, 0.4),
      `<circle r="44" fill="${faceColor}" opacity=".6"/>`,
    );
  const badge = (color: string, path: string): Sprite =>
    sprite(
      28,
      28,
      `<g stroke="${INK}"><circle cx="14" cy="14" r="12" fill="${color}" stroke-width="2"/><path d="${path}" fill="none" stroke-width="3"/></g>`,
    );
  const snacks = Object.fromEntries(SNACKS.map((snack) => [snack, snackSprite(snack)]));
  return {
    ...(snacks as Sprites<Snack>),
    calm: face('calm'),
    blink: face('blink'),
    glad: face('glad'),
    oops: face('oops'),
    table: table(tuning, width, height),
    back: back(tuning),
    front: card(faceColor, darker(faceColor, 0.3)),
    'won-0': won(matchColor),
    'won-1': won(rivalColor),
    'badge-0': badge(matchColor, options.play === 'friend' ? 'M11 11l4-3v12' : 'M8.5 14.5l4 4 7-8'),
    'badge-1': badge(rivalColor, 'M10 11c1-5 9-4 8 1-1 3-6 5-8 8h8'),
    cursor: cursorArt(CARD_SPACING + 6, CARD_SPACING + 8, '#fff', INK),
    plate: pill(220, 50, '#2a171c'),
    'plate-0': litPlate(matchColor),
    'plate-1': litPlate(rivalColor),
    groove: pill(barWidth + 10, 28, '#2a171c'),
    bar: pill(barWidth, 18, matchColor),
    alarm: pill(barWidth, 18, ALARM),
    clock: sprite(
      44,
      48,
      `<g stroke="${matchColor}" stroke-width="4"><path d="M17 4h10m-5 0v6m13 3 3-3"/><circle cx="22" cy="28" r="16" fill="${CREAM}"/></g>
      <path d="M22 19v9l6 4" fill="none" stroke="${INK}" stroke-width="3"/>`,
    ),
    crumb: sprite(
      14,
      14,
      `<path d="M7 0l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" fill="${lighter(matchColor, 0.4)}"/>`,
    ),
  };
}
