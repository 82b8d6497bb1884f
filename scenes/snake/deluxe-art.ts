import { STEPS, type Point } from '../kit/run/maths';
import { darker, glow, lighter, repeat, sprite, type Sprite, type Sprites } from '../kit/stage/art';
import { HEDGE, INK, LAWN } from './layout';
import type { SnakeTuning } from './tuning';

export type DeluxeSprite =
  | 'stone'
  | 'mossyStone'
  | 'opening'
  | 'starFruit'
  | 'starHalo'
  | 'pip'
  | 'sign'
  | 'tray';

function stone({ stoneColor, lawnColor }: SnakeTuning, isMossy: boolean): Sprite {
  const marks = isMossy
    ? `<path d="M7 8h6m-6 3h2" stroke="${lighter(lawnColor, 0.3)}" stroke-width="5"/><circle cx="9" cy="8" r="1.5" fill="#fff3d6"/>`
    : `<path d="M20 4l-2 5 3 3M8 17h3" fill="none" stroke="${darker(stoneColor, 0.25)}" stroke-width="1.2"/>`;
  return sprite(
    30,
    30,
    `<rect x="5" y="6" width="25" height="24" rx="6" opacity=".25"/>
    <rect x="3" y="3" width="24" height="24" rx="5" fill="${darker(stoneColor, 0.38)}" stroke="${darker(stoneColor, 0.7)}" stroke-width="1.5"/>
    <rect x="3.7" y="3.5" width="22.6" height="18" rx="4.5" fill="${stoneColor}"/>
    <path d="M8 5.5h14" stroke="${lighter(stoneColor, 0.5)}" stroke-width="1.5"/>${marks}`,
  );
}

/** Covers the top hedge with a way out, its arrows pointing up. */
function opening({ lawnColor }: SnakeTuning): Sprite {
  const arrows = repeat(10, (index) => `M${index * 50 + 19} 14l6-6 6 6`);
  return sprite(
    LAWN,
    HEDGE + 1,
    `<rect width="100%" height="100%" fill="${lighter(lawnColor, 0.16)}"/>
    <path d="${arrows}" fill="none" stroke="${lighter(lawnColor, 0.75)}" stroke-width="2.5"/>`,
  );
}

export function stoneAt({ x, y }: Point): 'stone' | 'mossyStone' {
  return (x * 3 + y * 7) % 5 < 2 ? 'mossyStone' : 'stone';
}

/** Where the openings go. The sides are numbered clockwise from the top. */
export function openEdges(wraps: Record<'x' | 'y', boolean>): (Point & { side: number })[] {
  const reach = (LAWN + HEDGE - 1) / 2;
  return [STEPS.up, STEPS.right, STEPS.down, STEPS.left]
    .map(({ x, y }, side) => ({ x: LAWN / 2 + x * reach, y: LAWN / 2 + y * reach, side }))
    .filter(({ side }) => wraps[side % 2 ? 'x' : 'y']);
}

export function deluxeArt(tuning: SnakeTuning): Sprites<DeluxeSprite> {
  const { bonusColor, hedgeColor } = tuning;
  const board = (width: number, height: number): Sprite =>
    sprite(
      width,
      height,
      `<rect x="1" y="1" width="${width - 2}" height="${height - 2}" rx="9" fill="${darker(hedgeColor, 0.45)}" fill-opacity=".92" stroke="${lighter(hedgeColor, 0.3)}" stroke-width="1.5"/>`,
    );
  return {
    stone: stone(tuning, false),
    mossyStone: stone(tuning, true),
    opening: opening(tuning),
    starFruit: sprite(
      34,
      34,
      `<path d="M17 3l4.5 8.5 9.5 1.5-6.5 7 1.5 9.5-9-4-9 4 1.5-9.5L3 13l9.5-1.5z" fill="${bonusColor}" stroke="${darker(bonusColor, 0.6)}" stroke-width="1.8"/>
      <path d="M17 7l-2 5" stroke="#fff" stroke-width="1.8"/>
      <path d="M13.5 16v1.5m7-1.5v1.5M15 20.5q2 2 4 0" fill="none" stroke="${INK}" stroke-width="1.8"/>`,
    ),
    starHalo: sprite(
      80,
      80,
      `${glow('g', bonusColor, 0.5)}<circle cx="40" cy="40" r="40" fill="url(#g)"/>`,
    ),
    pip: sprite(6, 6, `<circle cx="3" cy="3" r="2.2" fill="${lighter(bonusColor, 0.6)}"/>`),
    sign: board(300, 62),
    tray: board(170, HEDGE),
  };
}
