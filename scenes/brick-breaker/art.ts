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
import type { BrickTuning } from './tuning';

type Mood = 'ready' | 'happy' | 'sad';
export type BrickSprite = Mood | 'night' | 'ball' | 'spark' | `brick${number}` | `shard${number}`;

const INK = '#1b1238';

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

export function brickArt(tuning: BrickTuning): Sprites<BrickSprite> {
  const { rows, topBrickColor, bottomBrickColor, ballColor, ballRadius } = tuning;
  const rowSprites = Array.from({ length: rows }, (_, row): [string, Sprite][] => {
    const color = mix(topBrickColor, bottomBrickColor, row / Math.max(1, rows - 1));
    return [
      [`brick${row}`, brick(tuning, color)],
      [`shard${row}`, sprite(11, 11, `<path d="M1 2l9-1-2 9-6-2z" fill="${color}"/>`)],
    ];
  });
  const ball = `${glow('g', ballColor, 0.5)}<circle cx="20" cy="20" r="20" fill="url(#g)"/>
    <circle cx="20" cy="20" r="10" fill="${darker(ballColor, 0.18)}"/><circle cx="19" cy="19" r="8.5" fill="${ballColor}"/>
    <path d="M17 17v2.500m6-2.500v2.5" stroke="${INK}" stroke-width="2.2"/>`;
  return {
    ...Object.fromEntries(rowSprites.flat()),
    night: night(tuning),
    ready: paddle(tuning, 'ready'),
    happy: paddle(tuning, 'happy'),
    sad: paddle(tuning, 'sad'),
    ball: sized(sprite(40, 40, ball), ballRadius * 4, ballRadius * 4),
    spark: sized(
      sprite(10, 10, `<circle cx="5" cy="5" r="4.5" fill="${ballColor}"/>`),
      ballRadius * 1.6,
      ballRadius * 1.6,
    ),
  };
}
