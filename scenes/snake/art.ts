import { Random } from '../kit/run/random';
import {
  darker,
  glow,
  lighter,
  repeat,
  sized,
  sprite,
  type Sprite,
  type Sprites,
} from '../kit/stage/art';
import { withRows, type InRows } from '../kit/stage/rows';
import { deluxeArt, type DeluxeSprite } from './deluxe-art';
import { FIELD, HEDGE, INK, LAWN } from './layout';
import type { SnakeTuning } from './tuning';

type Face = 'calm' | 'blink' | 'gape' | 'dazed';
export type SnakeSprite =
  | Face
  | 'garden'
  | 'rim'
  | 'coil'
  | `${'rim' | 'coil'}${'Across' | 'Down'}`
  | InRows<'spot'>
  | 'fruit'
  | 'halo'
  | 'juice'
  | 'star'
  | 'firefly'
  | DeluxeSprite;

function garden({ gridSize, lawnColor, hedgeColor }: SnakeTuning): Sprite {
  const random = new Random('garden');
  const cell = LAWN / gridSize;
  const spot = (): string => `${random.integer(14, LAWN - 14)} ${random.integer(14, LAWN - 14)}`;
  const tufts = repeat(34, () => `M${spot()}l-2.5-4m2.5 4v-6m0 6l2.5-4`);
  const bushes = (radius: number, fill: string, lift: number): string =>
    repeat(4, (side) => {
      const row = repeat(22, (index) => {
        const size = radius + ((index * 7 + side) % 3);
        return `<circle cx="${index * 24 - 8 - lift}" cy="${-14 - lift / 2}" r="${size}"/>`;
      });
      return `<g fill="${fill}" transform="rotate(${side * 90} ${LAWN / 2} ${LAWN / 2})">${row}</g>`;
    });
  const blossoms = repeat(28, (index) => {
    const turn = `rotate(${(index % 4) * 90} ${LAWN / 2} ${LAWN / 2})`;
    const fill = index % 3 ? '#fff3d6' : '#ffb3c7';
    return `<circle transform="${turn}" cx="${random.integer(0, LAWN)}" cy="${random.integer(-16, -7)}" r="1.8" fill="${fill}"/>`;
  });
  return sprite(
    FIELD.width,
    FIELD.height,
    `<pattern id="mown" width="${cell * 2}" height="${cell * 2}" patternUnits="userSpaceOnUse">
      <path d="M0 0h${cell}v${cell * 2}h${cell}v${-cell}H0z" fill="${lighter(lawnColor, 0.055)}"/></pattern>
    ${glow('moon', '#e9ffd0', 0.15)}
    <rect width="100%" height="100%" fill="${darker(hedgeColor, 0.35)}"/>
    <g transform="translate(${HEDGE} ${HEDGE})">
      <rect width="${LAWN}" height="${LAWN}" fill="${lawnColor}"/>
      <rect width="${LAWN}" height="${LAWN}" fill="url(#mown)"/>
      <circle cx="220" cy="200" r="330" fill="url(#moon)"/>
      <path d="${tufts}" stroke="${lighter(lawnColor, 0.17)}" stroke-width="1.3"/>
      <path d="M3 ${LAWN}V4H${LAWN}" fill="none" stroke="#000" stroke-opacity=".18" stroke-width="9"/>
      ${bushes(13, hedgeColor, 0)}${bushes(7, lighter(hedgeColor, 0.09), 3)}${blossoms}
    </g>`,
  );
}

/** Seen from above, facing right. */
function head({ snakeColor, markingColor }: SnakeTuning, face: Face): Sprite {
  const edge = darker(snakeColor, 0.62);
  const eye = (y: number): string => {
    const white = `<circle cx="30" cy="${y}" r="7.5" fill="${face === 'blink' ? snakeColor : '#fff'}" stroke="${edge}" stroke-width="2"/>`;
    if (face === 'dazed')
      return `${white}<path d="M27 ${y - 3}l6 6m0-6l-6 6" stroke="${INK}" stroke-width="2.4"/>`;
    if (face === 'blink')
      return `${white}<path d="M30 ${y - 5}q4 5 0 10" fill="none" stroke="${INK}" stroke-width="2.2"/>`;
    return `${white}<circle cx="32.5" cy="${y}" r="3.8" fill="${INK}"/><circle cx="33.5" cy="${y - 1.3}" r="1.2" fill="#fff"/>`;
  };
  const tongue = `<path d="M50 32h8l4-3m-4 3l4 3" fill="none" stroke="#ff5470" stroke-width="2.4"/>`;
  const mouth = `<ellipse cx="46" cy="32" rx="8" ry="10.5" fill="#7a1230" stroke="${edge}" stroke-width="2"/>
    <path d="M41 25l5 2.5-5 2.5zm0 9l5 2.5-5 2.5z" fill="#fff"/>`;
  const nostrils = `<path d="M46 28.5h1m-1 7h1" stroke="${edge}" stroke-width="2.2"/>`;
  return sprite(
    64,
    64,
    `${face === 'blink' || face === 'dazed' ? tongue : ''}
    <path d="M14 32c0-11 8-17 18-17 12 0 21 8 21 17s-9 17-21 17c-10 0-18-6-18-17z" fill="${snakeColor}" stroke="${edge}" stroke-width="2.5"/>
    <path d="M17 32l4-3.5 4 3.5-4 3.5z" fill="${markingColor}"/>
    ${face === 'gape' ? mouth : nostrils}${eye(22)}${eye(42)}`,
  );
}

function fruit({ foodColor }: SnakeTuning): Sprite {
  return sprite(
    64,
    64,
    `<ellipse cx="33" cy="50" rx="14" ry="4.5" opacity=".25"/>
    <path d="M32 21c9-6 18 0 17 11S39 52 32 49c-7 3-16-6-17-17s8-17 17-11z" fill="${foodColor}" stroke="${darker(foodColor, 0.55)}" stroke-width="2.2"/>
    <path d="M32 21q-1-6-4-8" fill="none" stroke="${INK}" stroke-width="2.6"/>
    <path d="M32 18c1-7 8-9 13-7-1 6-7 9-13 7z" fill="#8fe36b"/>
    <path d="M20 30q1-5 5-5" fill="none" stroke="#fff" stroke-opacity=".75" stroke-width="3"/>
    <path d="M27 33v1.5m10-1.5v1.5m-8 5q3 2.5 6 0" fill="none" stroke="${INK}" stroke-width="2.4"/>`,
  );
}

export function snakeArt(tuning: SnakeTuning): Sprites<Exclude<SnakeSprite, DeluxeSprite>> {
  const { snakeColor, markingColor, foodColor, gridSize } = tuning;
  // The pieces are drawn on a square of 64 in which a cell is 32.
  const side = (LAWN / gridSize) * 2;
  const rimColor = darker(snakeColor, 0.62);
  const piece = (svg: string): Sprite => sized(sprite(32, 32, svg), side / 2, side / 2);
  const spot = sprite(
    18,
    18,
    `<path d="M2 9l7-7 7 7-7 7z" fill="${markingColor}" stroke="${markingColor}" stroke-width="2"/><circle cx="9" cy="9" r="2.2" fill="${lighter(snakeColor, 0.6)}"/>`,
  );
  const spotSide = side * 0.24;
  const face = (name: Face): Sprite => sized(head(tuning, name), side, side);
  return {
    ...(tuning.levelCount > 0 && deluxeArt(tuning)),
    garden: garden(tuning),
    firefly: sprite(
      16,
      16,
      `${glow('g', '#eaffb0', 0.6)}<circle cx="8" cy="8" r="8" fill="url(#g)"/><circle cx="8" cy="8" r="1.3" fill="#fbffe0"/>`,
    ),
    calm: face('calm'),
    blink: face('blink'),
    gape: face('gape'),
    dazed: face('dazed'),
    fruit: sized(fruit(tuning), side, side),
    halo: sized(
      sprite(64, 64, `${glow('g', foodColor, 0.5)}<circle cx="32" cy="32" r="32" fill="url(#g)"/>`),
      side * 1.5,
      side * 1.5,
    ),
    rim: piece(`<circle cx="16" cy="16" r="15" fill="${rimColor}"/>`),
    coil: piece(`<circle cx="16" cy="16" r="12.6" fill="${snakeColor}"/>`),
    rimAcross: piece(`<rect y="1" width="32" height="30" fill="${rimColor}"/>`),
    rimDown: piece(`<rect x="1" width="30" height="32" fill="${rimColor}"/>`),
    coilAcross: piece(`<rect y="3.4" width="32" height="25.2" fill="${snakeColor}"/>`),
    coilDown: piece(`<rect x="3.4" width="25.2" height="32" fill="${snakeColor}"/>`),
    ...withRows('spot', sized(spot, spotSide, spotSide), side / 2),
    juice: sprite(8, 8, `<circle cx="4" cy="4" r="3.4" fill="${lighter(foodColor, 0.2)}"/>`),
    star: sprite(16, 16, `<path d="M8 1l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" fill="#fff3b0"/>`),
  };
}
