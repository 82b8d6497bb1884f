import { Random } from '../kit/run/random';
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
import { FIELD, HORIZON, SQUARE } from './layout';
import type { Mark } from './rules';
import type { TicTacToeTuning } from './tuning';

export type Mood = 'calm' | 'blink' | 'glad' | 'sad';
export type BeachSprite =
  | `${Mark}-${Mood}`
  | 'beach'
  | 'surf'
  | 'wave'
  | 'sign'
  | 'line'
  | 'pip'
  | 'level'
  | 'cursor'
  | 'grain'
  | 'spark';

export const INK = '#33203f';
export const CREAM = '#fff6e0';

/** Two eyes `gap` either side of (0, 0), and a mouth `drop` below. */
function face(mood: Mood, skin: string, gap: number, drop: number): string {
  const pen = `fill="none" stroke="${INK}" stroke-width="3"`;
  const eye = (x: number): string => {
    if (mood === 'glad') return `<path d="M${x - 6} 2q6-10 12 0" ${pen}/>`;
    if (mood === 'blink') return `<path d="M${x - 6} 0q6 5 12 0" ${pen}/>`;
    const lid = `<path d="M${x - 8} ${x < 0 ? 0 : -5}L${x + 8} ${x < 0 ? -5 : 0}V-9h-16z" fill="${skin}"/>`;
    return `<circle cx="${x}" r="7.5" fill="#fff"/><circle cx="${x}" cy="1" r="4.4" fill="${INK}"/>
      <circle cx="${x + 1.5}" cy="-.8" r="1.5" fill="#fff"/>${mood === 'sad' ? lid : ''}`;
  };
  const mouths = {
    calm: `<path d="M-6 ${drop}q6 7 12 0" ${pen}/>`,
    glad: `<path d="M-7 ${drop - 2}h14q0 11-7 11t-7-11z" fill="${INK}"/><ellipse cy="${drop + 6}" rx="3.5" ry="2" fill="#ff9aa8"/>`,
    sad: `<path d="M-5 ${drop + 4}q5-6 10 0" ${pen}/>`,
  };
  return eye(-gap) + eye(gap) + mouths[mood === 'blink' ? 'calm' : mood];
}

function starfish(color: string, mood: Mood): Sprite {
  const arm = 'Q15-33 32-44c11-6 18 1 12 12Q33-15 24 0';
  const turned = (piece: string): string =>
    repeat(4, (side) => `<g transform="rotate(${side * 90})">${piece}</g>`);
  const body = (paint: string): string => turned(`<path d="M-2 2L0-24${arm}z" ${paint}/>`);
  const edge = darker(color, 0.5);
  const dots = `<circle cx="36" cy="-36" r="2.4"/><circle cx="29" cy="-29" r="3"/><circle cx="22" cy="-22" r="2.4"/>`;
  return sprite(
    120,
    120,
    `<g transform="translate(62 65)" opacity=".16">${body('stroke="#000" stroke-width="7"')}</g>
    <g transform="translate(60 59)">${body(`stroke="${edge}" stroke-width="8"`)}${body(`fill="${color}" stroke="${color}"`)}
    <g fill="${lighter(color, 0.6)}">${turned(dots)}</g>
    <g transform="translate(0 -4)">${face(mood, color, 10, 12)}</g></g>`,
  );
}

function swimRing(color: string, mood: Mood): Sprite {
  const ring = (paint: string, width: number): string =>
    `<circle r="34" fill="none" stroke="${paint}" stroke-width="${width}"`;
  const skin = lighter(color, 0.12);
  return sprite(
    120,
    120,
    `<g transform="translate(62 65)" opacity=".16">${ring('#000', 34)}/></g>
    <g transform="translate(60 59)">${ring(darker(color, 0.55), 36)}/>${ring(skin, 29)}/>
    ${ring(CREAM, 29)} stroke-linecap="butt" stroke-dasharray="0 2 17 26 17 26 17 200"/>
    <path d="M-37-21q3-6 8-10" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="4"/>
    <g transform="translate(0 -35)">${face(mood, skin, 15, 4)}</g></g>`,
  );
}

/** A scalloped edge, drawn from right to left. */
const scallops = (count: number): string => repeat(count, (at) => `q-35 ${at % 2 ? 16 : 24}-70 0`);

const ripples = (count: number): string =>
  repeat(count, (at) => `M${30 + ((at * 197) % 440)} ${30 + at * 30}q15 10 30 0 15 10 30 0`);

export function shore({ skyColor, seaColor, sandColor }: TicTacToeTuning): string {
  const random = new Random('beach');
  const grains = repeat(70, () => `M${random.integer(6, 494)} ${random.integer(170, 594)}h.5`);
  const dusk = mix(skyColor, INK, 0.45);
  const fronds = repeat(
    5,
    (at) => `<path transform="rotate(${at * 48 - 190})" d="M0 0q16-13 32 2Q16-3 0 0"/>`,
  );
  return `${gradient('sky', skyColor, mix(skyColor, '#ff7d7d', 0.7), '#ffc078')}
    ${gradient('sea', mix(seaColor, skyColor, 0.5), seaColor)}
    ${gradient('sand', darker(sandColor, 0.1), sandColor, lighter(sandColor, 0.15), sandColor)}${glow('sun', '#fff0b8', 0.8)}
    <rect width="500" height="${HORIZON}" fill="url(#sky)"/>
    <circle cx="440" cy="76" r="70" fill="url(#sun)"/><circle cx="440" cy="78" r="25" fill="#fff0b8"/>
    <path d="M404 30q6-6 10 1 4-7 10-4m20-9q5-5 8 1 3-6 8-3" fill="none" stroke="${dusk}" stroke-width="2"/>
    <g fill="${dusk}" stroke="${dusk}" stroke-width="2"><path d="M-5 85q45-24 110 0z"/>
    <path d="M42 76q-2-22 10-38" fill="none" stroke-width="5"/><g transform="translate(52 38)">${fronds}</g></g>
    <rect y="130" width="500" height="470" fill="url(#sand)"/>
    <path d="M530 120v34${scallops(8)}v-34z" fill="${darker(sandColor, 0.17)}"/>
    <rect y="${HORIZON}" width="500" height="48" fill="url(#sea)"/>
    <path d="M418 90h44m-36 7h30m-40 7h22m10 0h16M40 98h26m60 8h34m170-4h28" stroke="#ffe7b0" stroke-opacity=".6" stroke-width="2.5"/>
    <path d="${grains}" stroke="${darker(sandColor, 0.2)}" stroke-width="2.6"/>`;
}

/** Four furrows, as if drawn with a stick, for a board of squares of `side` with its corner at (0, 0). */
export function furrows({ sandColor }: TicTacToeTuning, side: number): string {
  const reach = side * 3 - 20;
  const lines = repeat(2, (at) => {
    const [place, bend] = [side * (at + 1), at ? -5 : 5];
    return `M${place} 10q${bend} ${reach / 2} 0 ${reach}M10 ${place}q${reach / 2} ${bend} ${reach} 0`;
  });
  const stroke = (color: string, width: number, shift: number): string =>
    `<path transform="translate(${shift} ${shift})" d="${lines}" fill="none" stroke="${color}" stroke-width="${width}"/>`;
  const damp = mix(sandColor, '#8a4a22', 0.6);
  return (
    stroke(lighter(sandColor, 0.55), 15, 2) +
    stroke(darker(damp, 0.2), 11, 0) +
    stroke(damp, 7, 1.5)
  );
}

export function shell(x: number, y: number, angle: number, color: string): string {
  return `<g transform="translate(${x} ${y}) rotate(${angle})" fill="${color}" stroke="${darker(color, 0.35)}" stroke-width="1.6">
    <path d="M-5 12h10L3 7q14-6 10-14Q0-19-13-7-17 1-3 7z"/><path d="M0 7v-18M-2 7-8-8M2 7 8-8"/></g>`;
}

export function beachArt(tuning: TicTacToeTuning): Sprites<BeachSprite> {
  const { seaColor, sandColor, crossColor, ringColor } = tuning;
  const shallows = lighter(seaColor, 0.3);
  const water = (width: number, height: number): Sprite =>
    sprite(
      width,
      height,
      `${gradient('water', seaColor, shallows)}<path d="M560-9v${height - 9}${scallops(8)}V-9z" fill="url(#water)" stroke="${CREAM}" stroke-width="7"/>
      <path d="${ripples(Math.floor(height / 32) - 1)}" fill="none" stroke="${CREAM}" stroke-opacity=".45" stroke-width="3.5"/>`,
    );
  return {
    beach: sprite(
      FIELD.width,
      FIELD.height,
      `${shore(tuning)}<g transform="translate(${SQUARE.x} ${SQUARE.y})">${furrows(tuning, SQUARE.width)}</g>
      ${shell(23, 250, -20, '#ffd9e0')}${shell(477, 420, 25, CREAM)}${shell(25, 572, 15, '#d9c8ff')}`,
    ),
    surf: water(560, 40),
    wave: water(560, 480),
    'X-calm': starfish(crossColor, 'calm'),
    'X-blink': starfish(crossColor, 'blink'),
    'X-glad': starfish(crossColor, 'glad'),
    'X-sad': starfish(crossColor, 'sad'),
    'O-calm': swimRing(ringColor, 'calm'),
    'O-blink': swimRing(ringColor, 'blink'),
    'O-glad': swimRing(ringColor, 'glad'),
    'O-sad': swimRing(ringColor, 'sad'),
    sign: sprite(
      310,
      62,
      `<rect x="2" y="5" width="306" height="56" rx="28" fill="${INK}" opacity=".35"/>
      <rect x="2" y="2" width="306" height="54" rx="27" fill="${CREAM}" stroke="${INK}" stroke-width="3"/>`,
    ),
    line: sprite(
      480,
      34,
      `<rect x="2" y="2" width="476" height="30" rx="15" fill="#ffd93b" stroke="#a85f12" stroke-width="3.5"/>
      <path d="M18 11h444" stroke="#fff8cf" stroke-width="4"/>`,
    ),
    pip: sprite(
      34,
      34,
      `<circle cx="17" cy="17" r="15" fill="${CREAM}" stroke="${INK}" stroke-width="2"/>`,
    ),
    level: sprite(20, 20, `<path d="M4 6.5h12m-12 7h12" stroke="${INK}" stroke-width="3.5"/>`),
    cursor: cursorArt(126, 126, CREAM, INK),
    grain: sprite(8, 8, `<circle cx="4" cy="4" r="3.2" fill="${darker(sandColor, 0.25)}"/>`),
    spark: sprite(
      22,
      22,
      `<path d="M11 1l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#fff" stroke="#f0a020" stroke-width="1.5"/>`,
    ),
  };
}
