import { darker, gradient, lighter, sprite, type Sprite } from '../kit/stage/art';
import { CAPSULE, type Power } from './layout';
import type { BrickTuning } from './tuning';

export const INK = '#1b1238';

/** Each power has its own sign as well as its own colour. */
const SIGNS: Readonly<Record<Power, string>> = {
  multi: '<path d="M11.5 12.5h0M18 7.5h0M24.5 12.5h0" stroke-width="6"/>',
  wide: '<path d="M8 10h20M12 6l-4 4 4 4M24 6l4 4-4 4" stroke-width="2.5"/>',
  laser: `<path d="M20.5 3l-8 8.5h5L15.5 17l8-8.5h-5z" fill="${INK}"/>`,
};

export function capsule(power: Power, color: string): Sprite {
  const { width, height } = CAPSULE;
  return sprite(
    width,
    height,
    `${gradient('pill', lighter(color, 0.4), color)}<rect x="1" y="1" width="${width - 2}" height="${height - 2}" rx="9" fill="url(#pill)" stroke="#fff" stroke-width="2"/><g fill="none" stroke="${INK}">${SIGNS[power]}</g>`,
  );
}

/** A riveted plate with a face, which cracks and winces as it is hit. */
export function toughBrick(
  { brickWidth: width, brickHeight: height, armourColor }: BrickTuning,
  toughness: number,
  hitsLeft: number,
): Sprite {
  const metal = darker(armourColor, (toughness - 2) * 0.28);
  const dents = toughness - hitsLeft;
  const face =
    dents > 0
      ? 'M-7-3l3 2-3 1.5M7-3L4-1l3 1.5M-2 4q2-2 4 0'
      : 'M-5-1v1.5M5-1v1.5M-7.5-4l4 1.5M7.5-4l-4 1.5M-2 3.5h4';
  const cracks = [
    `M${width * 0.27} 0l-3 ${height * 0.35} 3 3-4 ${height * 0.4}`,
    `M${width * 0.7} ${height}l3 ${-height * 0.4}-3-3 5 ${-height * 0.4}`,
  ];
  const rivets = (hitsLeft > 2 ? [0.25, 0.62] : [0.44]).map(
    (share) => `M4.5 ${height * share}h0M${width - 4.5} ${height * share}h0`,
  );
  return sprite(
    width,
    height,
    `${gradient('plate', lighter(metal, 0.35), metal)}<rect width="${width}" height="${height}" rx="2.5" fill="${darker(metal, 0.45)}"/><rect width="${width}" height="${height - 3}" rx="2.5" fill="url(#plate)"/>
    <g fill="none" stroke="${INK}"><path d="${rivets.join('')}" stroke-width="3" opacity=".6"/><path d="${cracks.slice(0, dents).join('')}" stroke-width="1.4"/>
    <path d="${face}" transform="translate(${width / 2} ${height / 2 - 1.5}) scale(${Math.min(height / 20, width / 36)})" stroke-width="1.7"/></g>`,
  );
}
