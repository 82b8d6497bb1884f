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
import { cellCenter, FIELD, SHELF_Y, TILE, TRAY } from './layout';
import { DIGITS, INK } from './numerals';
import type { MergeTuning } from './tuning';

export type Face = 'calm' | 'blink' | 'glad' | 'worried' | 'dazed';
export type MergeSprite =
  | Face
  | `jelly${number}`
  | `digit${string}`
  | 'shop'
  | 'tray'
  | 'crown'
  | 'vacancy'
  | 'sugar'
  | 'confetti'
  | 'ribbon';

const CREAM = '#fff1d6';
const JELLIES = 14;

export function jellyName(rank: number): `jelly${number}` {
  return `jelly${Math.min(rank, JELLIES)}`;
}

/** Pale enough, all of them, for dark digits. */
export function jellyColors(tuning: MergeTuning): string[] {
  const {
    smallTileColor: small,
    middleTileColor: middle,
    largeTileColor: large,
    goalTileColor: goal,
  } = tuning;
  const [rose, lilac, sky] = ['#ff6fd0', '#b48cff', '#62b0ff'];
  return [
    small,
    mix(small, goal, 0.35),
    mix(mix(small, goal, 0.7), middle, 0.35),
    mix(goal, middle, 0.75),
    mix(middle, rose, 0.2),
    lighter(mix(middle, rose, 0.85), 0.15),
    mix(middle, lilac, 0.95),
    large,
    mix(large, sky, 0.85),
    mix(large, '#b6f03c', 0.8),
    goal,
    lighter(rose, 0.45),
    lighter(sky, 0.5),
    lighter(lilac, 0.5),
  ];
}

/** The larger the number, the fancier the sweet. */
function topping(rank: number, color: string): string {
  const icing = `<path d="M8 27Q8 7 28 7h56q20 0 20 20-5 5-10-1-6-7-12-3t-13-2q-6-5-13-1t-13 0q-7-4-13 2t-12 3q-5 6-10 2z" fill="${lighter(color, 0.72)}"/>`;
  const sprinkles = repeat(
    6,
    (index) =>
      `<path d="M${22 + index * 13} ${index % 2 ? 12 : 16}l4 ${index % 2 ? 2 : -2}" stroke="${darker(color, 0.3)}" stroke-width="3"/>`,
  );
  const shine = `<path d="M16 28q0-12 12-13h8m8 0h1" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="4.5"/>`;
  if (rank < 7) return shine;
  return rank < 9 ? icing : icing + sprinkles;
}

function jelly(rank: number, color: string): Sprite {
  const body = (y: number, height: number, fill: string): string =>
    `<rect x="6" y="${y}" width="100" height="${height}" rx="23" fill="${fill}"/>`;
  return sprite(
    TILE,
    TILE,
    `${gradient('g', lighter(color, 0.25), color)}${body(14, 95, '#0004')}
    ${body(10, 96, mix(color, INK, 0.35))}${body(5, 94, 'url(#g)')}${topping(rank, color)}`,
  );
}

function face(eye: string, mouth: string): Sprite {
  return sprite(
    64,
    24,
    `<path d="M6 15h4m44 0h4" stroke="#f0407a" stroke-opacity=".35" stroke-width="7"/>
    <g fill="none" stroke="${INK}" stroke-width="2.6"><g transform="translate(18 9)">${eye}</g>
    <g transform="translate(46 9) scale(-1 1)">${eye}</g>${mouth}</g>`,
  );
}

function shop({ wallColor, awningColor }: MergeTuning): Sprite {
  const { width, height } = FIELD;
  const awning = (y: number, fill: (index: number) => string): string =>
    repeat(
      10,
      (index) => `<path d="M${index * 50} 0h50v${y}a25 17 0 0 1-50 0z" fill="${fill(index)}"/>`,
    );
  return sprite(
    width,
    height,
    `${gradient('w', darker(wallColor, 0.3), wallColor, lighter(wallColor, 0.07))}${glow('l', '#ffc98a', 0.3)}
    <rect width="${width}" height="${height}" fill="url(#w)"/>
    <path d="${repeat(20, (index) => `M${index * 25 + 12} 0V${height}`)}" stroke="#fff" stroke-opacity=".035" stroke-width="11"/>
    <ellipse cx="250" cy="${SHELF_Y}" rx="330" ry="110" fill="url(#l)"/>
    ${awning(24, () => '#0004')}${awning(17, (index) => (index % 2 ? CREAM : awningColor))}
    <path d="M0 0h${width}v7H0z" opacity=".2"/>
    <path d="M0 ${SHELF_Y}h${width}V${height}H0z" fill="#8a5340"/><path d="M0 ${SHELF_Y}h${width}v5H0z" fill="#d79a68"/>`,
  );
}

/** Its margin holds the rim and the shadow. */
function tray({ trayColor, gridSize }: MergeTuning): Sprite {
  const margin = 18;
  const scale = TRAY.side / gridSize / TILE;
  const moulds = repeat(gridSize * gridSize, (cell) => {
    const { x, y } = cellCenter(cell, gridSize);
    return `<use href="#m" transform="translate(${x - TRAY.x + margin} ${y - TRAY.y + margin}) scale(${scale})"/>`;
  });
  const side = TRAY.side + 2 * margin;
  const plate = `x="8" width="${side - 16}" height="${side - 16}" rx="30"`;
  return sprite(
    side,
    side,
    `<defs><g id="m"><rect x="-50" y="-48" width="100" height="100" rx="23" fill="${lighter(trayColor, 0.12)}"/>
    <rect x="-50" y="-50" width="100" height="100" rx="23" fill="${darker(trayColor, 0.45)}"/>
    <rect x="-50" y="-44" width="100" height="94" rx="23" fill="${darker(trayColor, 0.27)}"/>
    <path d="M0-7l7 9-7 9-7-9z" fill="${trayColor}"/></g></defs>
    <rect ${plate} y="16" fill="${darker(trayColor, 0.6)}"/>
    <rect ${plate} y="8" fill="${trayColor}" stroke="${mix(trayColor, '#ffc98a', 0.55)}" stroke-width="3"/>${moulds}`,
  );
}

export function mergeArt(tuning: MergeTuning): Sprites<MergeSprite> {
  const gold = tuning.goalTileColor;
  const open = `<circle r="2.6" fill="${INK}"/><circle cx=".8" cy="-1.2" r="1.2" fill="#fff" stroke="none"/>`;
  const smile = '<path d="M27 13q5 5 10 0"/>';
  return {
    ...DIGITS,
    ...Object.fromEntries(
      jellyColors(tuning).map((color, index) => [jellyName(index + 1), jelly(index + 1, color)]),
    ),
    shop: shop(tuning),
    tray: tray(tuning),
    calm: face(open, smile),
    blink: face('<path d="M-4 0q4 3 8 0"/>', smile),
    glad: face('<path d="M-4 2q4-7 8 0"/>', '<path d="M26 11h12q-1 9-6 9t-6-9z" fill="#c22b55"/>'),
    worried: face(`${open}<path d="M-5-5l7-2.5" stroke-width="2"/>`, '<path d="M27 17q5-4 10 0"/>'),
    dazed: face('<path d="M-3-3l6 6m0-6l-6 6"/>', '<path d="M25 17q3.5-4 7 0t7 0"/>'),
    crown: sprite(
      48,
      32,
      `<path d="M8 29L4 8l11 8 9-13 9 13 11-8-4 21z" fill="${gold}" stroke="${darker(gold, 0.6)}" stroke-width="3"/><circle cx="24" cy="21" r="3.5" fill="${tuning.awningColor}"/>`,
    ),
    vacancy: sprite(
      36,
      36,
      `<rect x="3" y="3" width="30" height="30" rx="8" fill="#0003" stroke="${CREAM}" stroke-opacity=".4" stroke-width="1.5" stroke-dasharray="3 4"/>`,
    ),
    sugar: sprite(
      10,
      10,
      `<path d="M5 0l1.5 3.5L10 5 6.5 6.5 5 10 3.5 6.5 0 5l3.5-1.5z" fill="${CREAM}"/>`,
    ),
    confetti: sprite(16, 8, `<rect width="16" height="8" rx="3" fill="${gold}"/>`),
    ribbon: sprite(
      420,
      84,
      `<path d="M2 22h50v58H2l16-29zm416 0h-50v58h50l-16-29z" fill="${darker(tuning.awningColor, 0.3)}"/>
      <rect x="34" y="4" width="352" height="66" rx="12" fill="${INK}" stroke="${gold}" stroke-width="4"/>`,
    ),
  };
}
