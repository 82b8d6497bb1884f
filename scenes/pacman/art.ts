import type { Options } from '../kit/contract/entry';
import type { Level } from '../kit/levels/spec';
import { darker, glow, lighter, sized, sprite, type Sprite, type Sprites } from '../kit/stage/art';
import { withRows, type InRows } from '../kit/stage/rows';
import { ghostArt, INK, type GhostSprite } from './ghost-art';
import { CELL } from './layout';
import { cellar } from './maze-art';
import type { PacmanTuning } from './tuning';

type MousePose = 'sit' | 'blink' | 'trot' | 'nibble' | 'dazed' | 'glad';
export const FRUITS = ['plum', 'pear', 'grapes', 'melon'] as const;
type Prop =
  | 'cellar'
  | InRows<'dot'>
  | 'lantern'
  | 'halo'
  | 'arrow'
  | 'star'
  | 'plaque'
  | 'bar'
  | 'shade';
export type PacmanSprite = MousePose | (typeof FRUITS)[number] | Prop | GhostSprite;

const PINK = '#ff9db4';

/** Seen from above, facing right. */
export function mouse({ mouseColor }: PacmanTuning, pose: MousePose): Sprite {
  const swing = { trot: 1, nibble: -1 }[pose as string] ?? 0;
  const eye = (y: number): string => {
    const line = (path: string): string =>
      `<path d="${path}" fill="none" stroke="${INK}" stroke-width="2"/>`;
    if (pose === 'dazed') return line(`M43 ${y - 2.5}l5 5m0-5l-5 5`);
    if (pose === 'blink' || pose === 'glad') return line(`M46 ${y - 3}q-4 3 0 6`);
    return `<ellipse cx="46" cy="${y}" rx="3.4" ry="2.8" fill="${INK}"/><circle cx="47" cy="${y - 0.8}" r="1.1" fill="#fff"/>`;
  };
  const ear = (y: number): string =>
    `<circle cx="33" cy="${y}" r="9.5" fill="${mouseColor}" stroke="${INK}" stroke-width="2"/><circle cx="34" cy="${y}" r="6" fill="${PINK}"/>`;
  const snout =
    pose === 'nibble' || pose === 'glad'
      ? `<ellipse cx="55" cy="32" rx="5" ry="5.5" fill="#8c1f45" stroke="${INK}" stroke-width="1.5"/><path d="M51 29.5h4v5h-4z" fill="#fff"/>`
      : `<circle cx="58" cy="32" r="3.4" fill="#ff6f94" stroke="${INK}" stroke-width="1.5"/>`;
  return sprite(
    64,
    64,
    `<path d="M13 32q-7 ${swing * 5 - 1}-9 ${swing ? swing * -5 : 5}t${swing ? `2 ${swing * -10}` : '5 9'}" fill="none" stroke="${PINK}" stroke-width="3"/>
    <path d="M${18 + swing * 4} 19h3M${18 - swing * 4} 45h3" stroke="${PINK}" stroke-width="5"/>
    <ellipse cx="25" cy="32" rx="15" ry="12.5" fill="${darker(mouseColor, 0.1)}" stroke="${INK}" stroke-width="2"/>
    <path d="M27 31l-11 ${swing * 3 - 4}v7z" fill="#2f9fe8" stroke="#2f9fe8" stroke-width="2"/><path d="M28 23q-4 9 0 18" fill="none" stroke="#1f7fd0" stroke-width="5"/>
    <path d="M52 26l3-8m-1 10l6-6M52 38l3 8m-1-10l6 6" stroke="${mouseColor}" stroke-width="1.2"/>
    ${ear(17)}${ear(47)}
    <path d="M29 32c0-16 20-15 29 0c-9 15-29 16-29 0z" fill="${mouseColor}" stroke="${INK}" stroke-width="2"/>
    ${snout}${eye(27)}${eye(37)}`,
  );
}

const LEAF = `<path d="M16 8q2-7 9-5q-2 6-9 5z" fill="#7fdc6a"/>`;
const FRUIT_SHAPES = {
  plum: `<circle cx="16" cy="18" r="11" fill="#e0489b"/><path d="M16 8q-6 10 0 20" fill="none" stroke-opacity=".4"/>${LEAF}`,
  pear: `<path d="M16 6q5 0 6 8q8 15-6 15t-6-15q1-8 6-8z" fill="#c6e85a"/>${LEAF}`,
  grapes: `<g fill="#b98cff">${['16 25', '12 19', '20 19', '8 12', '24 12', '16 12'].map((at) => `<circle transform="translate(${at})" r="4.8"/>`).join('')}</g>${LEAF}`,
  melon: `<path d="M2 11h28a14 15 0 0 1-28 0z" fill="#55c46a"/><path d="M6 11h20a10 11 0 0 1-20 0z" fill="#ff6476"/><path d="M11 15v1m5 1v1m5-3v1"/>`,
};

/** Only the cellar depends on the level. */
export function pacmanArt(
  tuning: PacmanTuning,
  _options?: Options,
  level?: Level,
): Sprites<PacmanSprite> {
  const { dotColor, floorColor, wallColor } = tuning;
  const side = CELL * 1.5;
  const pose = (name: MousePose): Sprite => sized(mouse(tuning, name), side, side);
  const fruit = (name: keyof typeof FRUIT_SHAPES): Sprite =>
    sprite(32, 32, `<g stroke="${INK}" stroke-width="1.5">${FRUIT_SHAPES[name]}</g>`);
  return {
    ...ghostArt(tuning, CELL * 1.35),
    cellar: cellar(tuning, level ?? { name: '', rows: [] }),
    sit: pose('sit'),
    blink: pose('blink'),
    trot: pose('trot'),
    nibble: pose('nibble'),
    dazed: pose('dazed'),
    glad: pose('glad'),
    plum: fruit('plum'),
    pear: fruit('pear'),
    grapes: fruit('grapes'),
    melon: fruit('melon'),
    ...withRows(
      'dot',
      sprite(
        12,
        12,
        `<path d="M3.5 4l4-1 1.5 4-3 2-3-2z" fill="${dotColor}" stroke="${dotColor}" stroke-width="1.6"/><path d="M4 8l2 1 3-2" fill="none" stroke="${darker(dotColor, 0.25)}" stroke-width="1.4"/>`,
      ),
      CELL,
    ),
    lantern: sprite(
      28,
      30,
      `<g stroke="${darker(dotColor, 0.4)}" stroke-width="2"><circle cx="14" cy="5" r="3.2" fill="none"/>
      <path d="M9 9h10q6 8 0 16H9q-6-8 0-16z" fill="${lighter(dotColor, 0.6)}"/><path d="M9 9h10M8 26h12" stroke-width="3.5"/></g>
      <path d="M14 12q6 9 0 10q-6-1 0-10z" fill="#ff8a3c"/>`,
    ),
    halo: sprite(
      96,
      96,
      `${glow('g', dotColor, 0.5)}<circle cx="48" cy="48" r="48" fill="url(#g)"/>`,
    ),
    arrow: sprite(
      14,
      16,
      `<path d="M3 2l9 6-9 6 2-6z" fill="#fff" stroke="${INK}" stroke-width="1.5"/>`,
    ),
    star: sprite(
      14,
      14,
      `<path d="M7 0l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" fill="${lighter(dotColor, 0.5)}"/>`,
    ),
    plaque: sprite(
      152,
      24,
      `<rect x="1" y="1" width="150" height="22" rx="11" fill="${floorColor}" stroke="${lighter(wallColor, 0.32)}" stroke-width="1.5"/>`,
    ),
    bar: sprite(112, 6, `<path d="M3 3h106" stroke="${dotColor}" stroke-width="6"/>`),
    shade: sprite(
      44,
      36,
      `<linearGradient id="g"><stop stop-color="#05030c"/><stop offset="1" stop-color="#05030c" stop-opacity="0"/></linearGradient><rect width="44" height="36" fill="url(#g)"/>`,
    ),
  };
}

/** Each sprite takes some milliseconds to paint, and a run without ghosts has no use for half of them. */
export function artInPlay(tuning: PacmanTuning, options: Options, level?: Level): Sprites {
  const art = pacmanArt(tuning, options, level);
  if (tuning.ghostCount > 0) return art;
  const unused = new Set<string>([...Object.keys(ghostArt(tuning, CELL)), ...FRUITS]);
  return Object.fromEntries(Object.entries(art).filter(([name]) => !unused.has(name)));
}
