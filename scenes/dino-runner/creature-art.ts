import { darker, lighter, sized, sprite, type Sprite } from '../kit/stage/art';
import type { DinoTuning } from './tuning';

export const INK = '#33173a';

const LEGS = {
  stepA: 'M26 43l-7 5-4-2M33 43l4 7h4',
  stepB: 'M27 43l1 7h4M33 42l-1 4-4 1',
  stepC: 'M27 43l8 3 4-1M31 43l-7 7h3',
  leap: 'M26 43l-6 6M34 42l6 3',
  drop: 'M26 43l-2 7h3M34 43l4 6 3-1',
  duckA: 'M22 47l-6 3M32 47l4 3h3',
  duckB: 'M22 47l4 3h3M32 47l-2 2',
  dazed: 'M28 45l9 5 2-4M33 43l10 3 1-4',
};
export type Pose = keyof typeof LEGS;
export const POSES = Object.keys(LEGS) as Pose[];

function face(pose: Pose): string {
  const mouth =
    pose === 'leap' || pose === 'dazed'
      ? `<path d="M41 26q6 1 11 0-1 6-6 5.5t-5-5.5z" fill="#e8506e"/>`
      : '<path d="M41 26q4 4 11 1.5"/>';
  const eye =
    pose === 'dazed'
      ? '<path d="M37 16l6 6m0-6l-6 6" stroke-width="2"/>'
      : `<circle cx="40" cy="18.5" r="4.6" fill="#fff" stroke-width="1"/><circle cx="41.3" cy="${pose === 'drop' ? 19.8 : 18.5}" r="2" fill="${INK}"/>`;
  return `<circle cx="35" cy="26" r="2.6" fill="#ff9aa2"/><g fill="none" stroke="${INK}" stroke-width="1.4">${eye}${mouth}<path d="M51 20v1"/></g>`;
}

/** Drawn around a body 40 square, with its feet 2 above the bottom. */
export function dino(
  { dinoColor, crestColor, playerSize, duckHeight }: DinoTuning,
  pose: Pose,
): Sprite {
  const low = pose === 'duckA' || pose === 'duckB';
  const head = `transform="${low ? 'translate(8 22) scale(.92 .82)' : ''}"`;
  const trunk = `transform="${low ? 'translate(-1 16) scale(1 .7)' : ''}"`;
  const skin = `<path ${trunk} d="M31 26q-7 8-14 8T4 28q1 16 20 18 17 3 17-14z"/><path ${head} d="M28 22q0-11 12-11 6 0 9 5 7 1 7 8 0 9-15 9-13 0-13-11z"/>`;
  const plates = `<path ${trunk} d="M8 33l2-7 5 7 3-8 5 7 1-9 7 4z"/><path ${head} d="M29 24l-6-6 7-2-2-7 7 3 2-6 5 6z"/>`;
  const legs = (stroke: string, width: number): string =>
    `<path d="${LEGS[pose]}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;
  const picture = `<g fill="${crestColor}" stroke="${INK}" stroke-width="1.5">${plates}</g>
    ${legs(INK, 7.5)}<g stroke="${INK}" stroke-width="3">${skin}</g>${legs(darker(dinoColor, 0.14), 4.5)}<g fill="${dinoColor}">${skin}</g>
    <g ${trunk}><path d="M28 46q12 0 13-12-10-2-13 12z" fill="${lighter(crestColor, 0.7)}"/><path d="M17 38h.1M22 40h.1M23 36h.1" stroke="${darker(dinoColor, 0.22)}" stroke-width="2.6"/>
    <path d="M32 36l5 ${pose === 'leap' ? -1 : 3}" stroke="${INK}" stroke-width="5"/><path d="M32 36l5 ${pose === 'leap' ? -1 : 3}" stroke="${dinoColor}" stroke-width="2.6"/></g><g ${head}>${face(pose)}</g>`;
  const scale = playerSize / 40;
  return sized(
    sprite(68, 54, picture),
    68 * scale,
    54 * (low && duckHeight ? duckHeight / 22 : scale),
  );
}

/** Drawn around a body 40 by 16. */
export function pterosaur({ crestColor, playerSize }: DinoTuning, wingsUp: boolean): Sprite {
  const wing = wingsUp
    ? 'M26 22Q26 8 44 3q-3 7 1 11-4 3-3 9z'
    : 'M27 22q1 10 15 15-1-5 2-8-3-2-2-7z';
  const picture = `<g stroke="${INK}" stroke-width="1.5" fill="${crestColor}">
    <path d="M18 17l12-7-5 11z" fill="#7d4fe0"/><path d="M22 20q12-4 24 1l11-1-4 4 3 3-11-1q-12 8-23 0z"/>
    <path d="M15 19L2 25l14 2z" fill="${lighter(crestColor, 0.7)}"/><circle cx="19" cy="22" r="6.5"/><path d="${wing}" fill="#7d4fe0"/>
    <circle cx="18" cy="21.5" r="2.8" fill="#fff" stroke="none"/><path d="M17.2 22v-.5M14.5 19.5l6-2" stroke-width="2"/></g>`;
  return sized(sprite(60, 46, picture), playerSize * 1.5, playerSize * 1.15);
}
