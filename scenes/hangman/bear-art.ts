import { darker, lighter, sprite, type Sprite } from '../kit/stage/art';
import type { HangmanTuning } from './tuning';

export const INK = '#2c2140';
export type Pose = 'calm' | 'blink' | 'worried' | 'glad' | 'soaked';

/** Where the raised paw is, from the middle of the picture. */
export const PAW = { x: 33, y: -36 };

function face(pose: Pose): string {
  const pen = (path: string): string => `<path d="${path}" fill="none" stroke-width="2.4"/>`;
  const eyes = (radius: number): string =>
    `<g stroke="none"><circle cx="-10" cy="-3" r="${radius}"/><circle cx="10" cy="-3" r="${radius}"/></g>
    <path d="M-9-4h.1M11-4h.1" stroke="#fff" stroke-width="2"/>`;
  const smile = pen('M-5 10q2.5 3 5 0 2.5 3 5 0');
  return {
    calm: eyes(3.2) + smile,
    blink: pen('M-13-3q3 3 6 0m14 0q3 3 6 0') + smile,
    worried: `${eyes(3.8) + pen('M-15-9l7-3m23 3-7-3')}<ellipse cy="13" rx="2" ry="2.4"/>
      <path d="M-21-13q-6 9 0 9t0-9z" fill="#bfe9ff" stroke-width="1.2"/>`,
    glad: `${pen('M-14-2q4-7 8 0m12 0q4-7 8 0')}<path d="M-5 10H5q0 7-5 7t-5-7z" fill="#e8506a" stroke-width="2"/>`,
    soaked: pen('M-14-6l7 3-7 3m28-6-7 3 7 3M-5 13q2.5-3 5 0t5 0'),
  }[pose];
}

export function bear({ bearColor, balloonColor, hillColor }: HangmanTuning, pose: Pose): Sprite {
  const pale = lighter(bearColor, 0.62);
  const limb = (path: string): string =>
    `<path d="${path}" fill="none" stroke-width="15"/><path d="${path}" fill="none" stroke="${bearColor}" stroke-width="10"/>`;
  const ear = (x: number): string =>
    `<circle cx="${x}" cy="-18" r="9"/><circle cx="${x}" cy="-18" r="4" fill="${pale}" stroke="none"/>`;
  const head = `<g transform="translate(-6 -12)">${ear(-18)}${ear(18)}<ellipse rx="25" ry="21.5"/>
    <ellipse cy="9" rx="11" ry="9" fill="${pale}" stroke="none"/>
    <g fill="${INK}"><ellipse cy="4.5" rx="2.6" ry="1.5"/>${face(pose)}</g></g>`;
  const open = `<g transform="translate(55 55)" fill="${bearColor}" stroke="${INK}" stroke-width="2.6">`;
  if (pose === 'soaked') {
    const frog = `<g transform="translate(-6 -36)" fill="${lighter(hillColor, 0.3)}" stroke-width="2">
      <ellipse cy="3" rx="21" ry="5" fill="${darker(hillColor, 0.15)}"/><path d="M-10 3c-3-16 23-16 20 0z"/>
      <circle cx="-5" cy="-10" r="4" fill="#fff"/><circle cx="5" cy="-10" r="4" fill="#fff"/><path d="M-5-10h.1M5-10h.1M-4-2q4 3 8 0" fill="none"/></g>`;
    return sprite(
      110,
      110,
      `${open}<ellipse cx="-6" cy="17" rx="44" ry="10" fill="none" stroke="#fff" stroke-opacity=".8"/>
      ${limb('M-22 14l-13-5')}${limb('M10 14l13-5')}<path d="M-26 18q0-18 20-18t20 18q-20 6-40 0z" fill="${balloonColor}"/>${head}${frog}</g>`,
    );
  }
  const limbs = {
    glad: ['M-16 14l-21-12', 'M-12 34l-12 9', 'M4 34l13 8'],
    worried: ['M-16 14l-19 2', 'M-12 34l-13 1', 'M4 34l12 3'],
    calm: ['M-16 14l-11 12', 'M-11 34l-3 12', 'M3 34l3 12'],
  }[pose === 'blink' ? 'calm' : pose];
  return sprite(
    110,
    110,
    `${open}${limbs.map(limb).join('')}${limb(`M8 16Q32 2 ${PAW.x} ${PAW.y + 3}`)}
    <ellipse cx="-4" cy="22" rx="18" ry="19"/><ellipse cx="-4" cy="26" rx="10" ry="10" fill="${pale}" stroke="none"/>
    <path d="M-23 4q17 9 35 0v8q-11 6-22 4l-3 12-9-3 4-11z" fill="${balloonColor}"/>${head}</g>`,
  );
}

export function balloon(color: string): Sprite {
  return sprite(
    46,
    58,
    `<g fill="${color}" stroke="${darker(color, 0.45)}" stroke-width="2"><path d="M23 49l-4 7h8z"/>
    <path d="M23 2c28 0 26 38 0 49C-3 40-5 2 23 2z"/></g>
    <path d="M10 20q1-8 9-11" fill="none" stroke="#fff" stroke-opacity=".75" stroke-width="3.5"/>`,
  );
}
