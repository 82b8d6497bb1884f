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
import { capsule, INK, toughBrick } from './deluxe-art';
import type { Power } from './layout';
import type { BrickTuning } from './tuning';
import type { Brick } from './wall';

type Mood = 'ready' | 'happy' | 'sad';
/** A row's place in the blend of colours, or one of Deluxe's materials. */
export type Material = number | 'Accent' | 'Tough';
type SharedSprite = Mood | 'night' | 'cloud' | 'ball' | 'worriedBall' | 'spark' | 'arrow';
export type BrickSprite =
  | SharedSprite
  | `${Mood}Wide`
  | `${'brick' | 'shard'}${Material}`
  | `tough${number}-${number}`
  | Power
  | 'bolt'
  | 'cannon'
  | 'life'
  | 'timer';

export function materialOf({ toughness, accent, row }: Brick): Material {
  return toughness ? 'Tough' : accent ? 'Accent' : row;
}

export function spriteOf(brick: Brick): BrickSprite {
  const { toughness, hitsLeft } = brick;
  return toughness && hitsLeft ? `tough${toughness}-${hitsLeft}` : `brick${materialOf(brick)}`;
}

function night({
  fieldWidth: width,
  fieldHeight: height,
  skyColor,
  topBrickColor,
}: BrickTuning): Sprite {
  const random = new Random('night');
  const stars = repeat(
    60,
    () =>
      `<circle cx="${random.integer(0, width)}" cy="${random.integer(0, height * 0.7)}" r="${random.integer(5, 13) / 10}" opacity=".${random.integer(2, 6)}"/>`,
  );
  const skyline = (tallest: number, fill: string, lit: number): string =>
    repeat(Math.ceil(width / 44), (index) => {
      const top = height - random.integer(tallest / 2, tallest);
      const windows = repeat(12, (pane) =>
        random.chance(lit)
          ? `M${index * 44 + 8 + (pane % 3) * 11} ${top + 10 + Math.floor(pane / 3) * 14}h5v7h-5z`
          : '',
      );
      return `<path d="M${index * 44} ${top}h${random.integer(38, 46)}V${height}H${index * 44}z" fill="${fill}"/><path d="${windows}" fill="#ffd166" opacity=".2"/>`;
    });
  return sprite(
    width,
    height,
    `${gradient('sky', darker(skyColor, 0.35), skyColor, mix(skyColor, topBrickColor, 0.3))}
    <rect width="${width}" height="${height}" fill="url(#sky)"/><g fill="#fff">${stars}</g>
    ${glow('moonlight', '#ffe9c4', 0.14)}<g transform="translate(${width * 0.8} ${height - 215})"><circle r="85" fill="url(#moonlight)"/>
    <path d="M6-34a34 34 0 1 0 26 46A30 30 0 0 1 6-34z" fill="${mix(skyColor, '#d9c4ff', 0.3)}"/><path d="M-24 2q4 4 8 0M-14 17q5 4 10 1" fill="none" stroke="${skyColor}" stroke-width="2"/></g>
    <g transform="translate(-20)">${skyline(170, mix(skyColor, topBrickColor, 0.08), 0)}</g>${skyline(110, darker(skyColor, 0.35), 0.3)}
    <path d="M0 ${height}V0H${width}V${height}" fill="none" stroke="${lighter(skyColor, 0.35)}" stroke-width="4"/>`,
  );
}

function brick({ brickWidth: width, brickHeight: height }: BrickTuning, color: string): Sprite {
  return sprite(
    width,
    height,
    `${gradient('face', lighter(color, 0.22), color)}
    <rect width="${width}" height="${height}" rx="4.5" fill="${darker(color, 0.38)}"/>
    <rect width="${width}" height="${height - 3.5}" rx="4.5" fill="url(#face)"/>
    <path d="M5 4h${width * 0.3}m4 0h2" stroke="#fff" stroke-opacity=".65" stroke-width="2"/>`,
  );
}

function paddle(
  { paddleWidth: width, paddleHeight: height, paddleColor }: BrickTuning,
  mood: Mood,
): Sprite {
  const faces: Record<Mood, string> = {
    ready: 'M-9-2v2M9-2v2M-3 2q3 2.5 6 0',
    happy: 'M-11 0q2-4 4 0M7 0q2-4 4 0M-3 1q3 5 6 0z',
    sad: 'M-11-3l4 4m0-4l-4 4M7-3l4 4m0-4l-4 4M-3 4q3-3 6 0',
  };
  const cap = Math.min(14, width / 6);
  return sprite(
    width,
    height,
    `${gradient('shell', lighter(paddleColor, 0.45), paddleColor, darker(paddleColor, 0.25))}
    <rect width="${width}" height="${height}" rx="${height / 2}" fill="url(#shell)"/>
    <path d="M${cap} 1v${height - 2}M${width - cap} 1v${height - 2}" stroke="${darker(paddleColor, 0.4)}" stroke-width="1.5"/>
    <path d="${faces[mood]}" transform="translate(${width / 2} ${height / 2}) scale(${Math.min(height / 15, width / 45)})" fill="none" stroke="${INK}" stroke-width="2"/>`,
  );
}

function ball({ ballColor, ballRadius }: BrickTuning, face: string): Sprite {
  const svg = `${glow('g', ballColor, 0.5)}<circle cx="20" cy="20" r="20" fill="url(#g)"/>
    <circle cx="20" cy="20" r="10" fill="${darker(ballColor, 0.18)}"/><circle cx="19" cy="19" r="8.5" fill="${ballColor}"/>
    <g fill="none" stroke="${INK}">${face}</g>`;
  return sized(sprite(40, 40, svg), ballRadius * 4, ballRadius * 4);
}

function shard(color: string): Sprite {
  return sprite(11, 11, `<path d="M1 2l9-1-2 9-6-2z" fill="${color}"/>`);
}

function deluxeArt(tuning: BrickTuning): Partial<Sprites<BrickSprite>> {
  const { accentColor, armourColor, paddleColor, topBrickColor } = tuning;
  const wide = { ...tuning, paddleWidth: tuning.paddleWidth * tuning.wideScale };
  return {
    readyWide: paddle(wide, 'ready'),
    happyWide: paddle(wide, 'happy'),
    sadWide: paddle(wide, 'sad'),
    life: paddle({ ...tuning, paddleWidth: 28, paddleHeight: 11 }, 'ready'),
    brickAccent: brick(tuning, accentColor),
    shardAccent: shard(accentColor),
    shardTough: shard(armourColor),
    'tough2-2': toughBrick(tuning, 2, 2),
    'tough2-1': toughBrick(tuning, 2, 1),
    'tough3-3': toughBrick(tuning, 3, 3),
    'tough3-2': toughBrick(tuning, 3, 2),
    'tough3-1': toughBrick(tuning, 3, 1),
    multi: capsule('multi', accentColor),
    wide: capsule('wide', paddleColor),
    laser: capsule('laser', topBrickColor),
    bolt: sprite(
      8,
      20,
      `<path d="M4 4v12" stroke="${topBrickColor}" stroke-width="7" opacity=".6"/><path d="M4 4v11" stroke="#fff" stroke-width="2.5"/>`,
    ),
    cannon: sprite(
      12,
      18,
      `<path d="M6 3v8" stroke="#fff" stroke-width="4"/><rect x="1" y="7" width="10" height="10" rx="3" fill="${topBrickColor}"/>`,
    ),
    timer: sprite(56, 5, `<rect width="56" height="5" rx="2.5" fill="${tuning.ballColor}"/>`),
  };
}

export function brickArt(tuning: BrickTuning): Sprites<SharedSprite> & Sprites {
  const { rows, topBrickColor, bottomBrickColor, ballColor, ballRadius, skyColor } = tuning;
  const rowSprites = Array.from({ length: rows }, (_, row): [string, Sprite][] => {
    const color = mix(topBrickColor, bottomBrickColor, row / Math.max(1, rows - 1));
    return [
      [`brick${row}`, brick(tuning, color)],
      [`shard${row}`, shard(color)],
    ];
  });
  return {
    ...Object.fromEntries(rowSprites.flat()),
    ...(tuning.lastLevel > 0 && (deluxeArt(tuning) as Sprites)),
    night: night(tuning),
    cloud: sprite(
      130,
      34,
      `<path d="M12 33a11 11 0 0 1 6-21 17 17 0 0 1 14 2 23 23 0 0 1 42 0 16 16 0 0 1 26 5h18a7 7 0 0 1 0 14z" fill="${lighter(skyColor, 0.3)}"/>`,
    ),
    ready: paddle(tuning, 'ready'),
    happy: paddle(tuning, 'happy'),
    sad: paddle(tuning, 'sad'),
    ball: ball(
      tuning,
      '<path d="M17 16.5v2m6-2v2" stroke-width="2.2"/><path d="M17.5 22.5q2.5 2.5 5 0" stroke-width="1.4"/>',
    ),
    worriedBall: ball(
      tuning,
      '<path d="M16.5 16v2m7-2v2" stroke-width="2.2"/><path d="M20 23v1" stroke-width="4"/>',
    ),
    arrow: sprite(
      20,
      12,
      `<path d="M3 9l7-6 7 6" fill="none" stroke="${ballColor}" stroke-width="3"/>`,
    ),
    spark: sized(
      sprite(10, 10, `<circle cx="5" cy="5" r="4.5" fill="${ballColor}"/>`),
      ballRadius * 1.6,
      ballRadius * 1.6,
    ),
  };
}
