import { Random } from '../kit/run/random';
import {
  darker,
  glow,
  gradient,
  lighter,
  mix,
  repeat,
  sized,
  sprite,
  type Sprite,
  type Sprites,
} from '../kit/stage/art';
import { BACKCOURT, FAR_BANK, NEAR_BANK } from './layout';
import type { SideId } from './scene';
import { fox, INK, penguin, type Mood } from './skater-art';
import type { PongTuning } from './tuning';

export type PongSprite =
  | `${SideId}-${Mood | 'paddle' | 'spark'}`
  | 'pond'
  | 'board'
  | 'ball'
  | 'swirl'
  | 'snow'
  | 'fish'
  | 'arrow';

function pine(x: number, foot: number, size: number, needles: string, snow: string): string {
  return `<g transform="translate(${x} ${foot}) scale(${size})"><path d="M0-38l9 15H5l8 12H8l8 11h-32l8-11h-5l8-12h-4z" fill="${needles}"/><path d="M0-38l7 12-4-1-3 3-3-3-4 1zM-11-14q5 3 11 0 6 3 11 0l2 3h-26z" fill="${snow}"/></g>`;
}

function farBank({ fieldWidth: width, iceColor, snowColor }: PongTuning, random: Random): string {
  const trees = (gap: number, foot: number, size: number, needles: string, snow: string): string =>
    repeat(Math.ceil(width / gap) + 1, (index) =>
      pine(
        index * gap + random.integer(-9, 9),
        foot + random.integer(0, 4),
        size + random.integer(0, 3) / 10,
        needles,
        snow,
      ),
    );
  const drifts = repeat(Math.ceil(width / 60), () => `q30 ${random.integer(-11, -3)} 60 0`);
  return `${gradient('dusk', '#2b2a6b', '#b06ab3', '#ffb38a')}<rect y="${-FAR_BANK}" width="${width}" height="${FAR_BANK - 8}" fill="url(#dusk)"/>
    ${trees(37, -15, 0.55, mix(iceColor, '#53398a', 0.6), mix(snowColor, '#8d6bbd', 0.5))}${trees(67, -12, 0.85, darker(mix(iceColor, '#0f8f72', 0.5), 0.45), snowColor)}
    <path d="M0-12${drifts}V0H0z" fill="${snowColor}"/><path d="M0-2H${width}" stroke="${mix(snowColor, iceColor, 0.35)}" stroke-width="4"/>`;
}

function pond(tuning: PongTuning): Sprite {
  const {
    fieldWidth: width,
    fieldHeight: height,
    iceColor,
    snowColor,
    leftColor,
    rightColor,
  } = tuning;
  const random = new Random('pond');
  const spot = (): string =>
    `M${random.integer(20, width - 60)} ${random.integer(20, height - 20)}`;
  const tracks = repeat(
    16,
    () =>
      `${spot()}q${random.integer(20, 70)} ${random.integer(-50, 50)} ${random.integer(60, 130)} ${random.integer(-25, 25)}`,
  );
  const cracks = repeat(
    7,
    () => `${spot()}l14 ${random.integer(-12, 12)} 9 11 17-5m-17 5l-4 ${random.integer(8, 18)}`,
  );
  const lumps = repeat(
    Math.ceil(width / 45),
    (index) =>
      `M${index * 45 + random.integer(0, 20)} ${height + random.integer(6, 10)}h${random.integer(6, 18)}`,
  );
  return sprite(
    width,
    height + FAR_BANK + NEAR_BANK,
    `${gradient('ice', darker(iceColor, 0.22), iceColor, lighter(iceColor, 0.06))}${glow('deep', darker(iceColor, 0.55), 0.55)}
    <g transform="translate(0 ${FAR_BANK})"><rect width="${width}" height="${height}" fill="url(#ice)"/>
    <ellipse cx="${width / 2}" cy="${height / 2}" rx="${width * 0.55}" ry="${height * 0.6}" fill="url(#deep)"/>
    <path d="M${width * 0.3} 0h70l-190 ${height}h-70zm90 0h18l-190 ${height}h-18zM${width * 0.88} 0h44l-190 ${height}h-44z" fill="#fff" opacity=".045"/>
    <g fill="none" stroke="${snowColor}"><path d="${tracks}" opacity=".09" stroke-width="1.5"/><path d="${cracks}" opacity=".13"/>
    <g opacity=".28" stroke-width="3"><circle cx="${width / 2}" cy="${height / 2}" r="48"/><path d="M${width / 2} 12V${height / 2 - 56}m0 112V${height}" stroke-dasharray="10 12"/></g></g>
    <path d="M0 0h${BACKCOURT}v${height}H0zM${width} 0h-${BACKCOURT}v${height}H${width}z" fill="#fff" opacity=".13"/>
    <path d="M1 0v${height}" stroke="${leftColor}" stroke-width="4"/><path d="M${width - 1} 0v${height}" stroke="${rightColor}" stroke-width="4"/>
    <path d="M0 3H${width}" stroke="${INK}" stroke-width="7" opacity=".2"/>${farBank(tuning, random)}
    <rect y="${height}" width="${width}" height="${NEAR_BANK}" fill="${snowColor}"/><path d="${lumps}" stroke="${mix(snowColor, iceColor, 0.22)}" stroke-width="2"/></g>`,
  );
}

function paddle(
  { paddleThickness: width, paddleLength: height }: PongTuning,
  color: string,
): Sprite {
  return sprite(
    width + 4,
    height + 4,
    `<rect x="1" y="1" width="${width + 2}" height="${height + 2}" rx="${width / 2 + 1}" fill="${color}" stroke="${INK}" stroke-opacity=".7" stroke-width="2"/>
    <path d="M2 ${height * 0.2}h${width}m0 4H2M2 ${height * 0.8}h${width}m0 4H2" stroke="#fff" stroke-width="2" stroke-linecap="butt"/>
    <path d="M${width * 0.4 + 2} ${height * 0.36}V${height * 0.68}" stroke="${lighter(color, 0.55)}" stroke-width="2"/>`,
  );
}

function spark(color: string): Sprite {
  return sprite(
    12,
    12,
    `<path d="M6 0l1.8 4.2L12 6 7.8 7.8 6 12 4.2 7.8 0 6l4.2-1.8z" fill="${color}"/>`,
  );
}

export function pongArt(tuning: PongTuning): Sprites<PongSprite> {
  const { leftColor, rightColor, ballColor, ballSize, snowColor, iceColor } = tuning;
  const ballSized = (svg: string): Sprite => sized(sprite(30, 30, svg), ballSize * 3, ballSize * 3);
  return {
    pond: pond(tuning),
    board: sprite(
      230,
      50,
      `<path d="M30 40v9M200 40v9" stroke="#3a2418" stroke-width="6"/><rect x="2" y="5" width="226" height="38" rx="9" fill="${INK}" stroke="#8a5a3b" stroke-width="3"/>
      <path d="M8 4h214M30 6v2M41 6v1M188 6v2" stroke="${snowColor}" stroke-width="5"/><path d="M111 25h8" stroke="${snowColor}" stroke-width="3"/>`,
    ),
    'left-ready': penguin('ready', leftColor),
    'left-strike': penguin('strike', leftColor),
    'left-cheer': penguin('cheer', leftColor),
    'left-glum': penguin('glum', leftColor),
    'left-paddle': paddle(tuning, leftColor),
    'left-spark': spark(leftColor),
    'right-ready': fox('ready', rightColor),
    'right-strike': fox('strike', rightColor),
    'right-cheer': fox('cheer', rightColor),
    'right-glum': fox('glum', rightColor),
    'right-paddle': paddle(tuning, rightColor),
    'right-spark': spark(rightColor),
    ball: ballSized(`${glow('halo', ballColor, 0.55)}<circle cx="15" cy="15" r="15" fill="url(#halo)"/><circle cx="15" cy="15" r="6.3" fill="${ballColor}" stroke="${INK}" stroke-opacity=".55" stroke-width=".9"/>
      <path d="M15.5 19a4 4 0 0 0 3.5-3.5" fill="none" stroke="${mix(ballColor, iceColor, 0.35)}" stroke-width="1.4"/>`),
    swirl: ballSized(
      `<path d="M4 15A11 11 0 0 1 15 4M26 15a11 11 0 0 1-11 11" fill="none" stroke="${ballColor}" stroke-width="2"/>`,
    ),
    snow: sprite(8, 8, `<circle cx="4" cy="4" r="3.6" fill="${ballColor}"/>`),
    fish: sprite(
      48,
      20,
      `<path d="M47 10Q32-4 13 8L2 2l3 8-3 8 11-6q19 12 34-2z" fill="${darker(iceColor, 0.6)}"/><circle cx="39" cy="9" r="1.5" fill="${iceColor}"/>`,
    ),
    arrow: sprite(
      16,
      22,
      `<path d="M4 3l9 8-9 8" fill="none" stroke="${snowColor}" stroke-width="4"/>`,
    ),
  };
}
