import { sprite, type Sprite } from '../kit/stage/art';

export type Pose = 'watching' | 'blinking' | 'cheering' | 'worried' | 'dazed';

const INK = '#1d1530';
const FEATHERS = '#a8744f';
const WINGS = '#7d5139';

const EYES: Readonly<Record<Pose, string>> = {
  watching: `<circle cx="2.5" cy="-1" r="5.5" fill="${INK}" stroke="none"/><circle cx="4.5" cy="-3" r="1.8" fill="#fff" stroke="none"/>`,
  blinking: '<path d="M-6 0q6 5 12 0"/>',
  cheering: '<path d="M-6 3q6-10 12 0"/>',
  worried: `<circle cx="3" cy="-4" r="1.8" fill="${INK}"/>`,
  dazed: '<path d="M-4-4l8 8m0-8l-8 8"/>',
};

/** The foreman of the site, who watches the stack. */
export function owl(pose: Pose): Sprite {
  const lift = { watching: 0, blinking: 0, cheering: 115, worried: 35, dazed: 15 }[pose];
  const wing = `<path transform="rotate(${lift} 27 68)" d="M27 62q-15 12-7 33 14-8 13-27z" fill="${WINGS}"/>`;
  const eye = (x: number): string =>
    `<g transform="translate(${x} 50)"><circle r="12.5" fill="#fff8e6"/><g fill="none" stroke-width="3">${EYES[pose]}</g></g>`;
  const talking = pose === 'cheering' || pose === 'worried';
  const beak = `${talking ? '<ellipse cx="55" cy="67" rx="4.5" ry="5.5" fill="#8c2140"/>' : ''}<path d="M49 58h12l-6 9z" fill="#ff9a3c"/>`;
  const sweat = '<path d="M92 38q7 10 0 12-7-2 0-12z" fill="#9fe0ff"/>';
  const hatAngle = pose === 'dazed' ? 17 : -4;
  return sprite(
    110,
    114,
    `<g stroke="${INK}" stroke-width="2.2">
    <path d="M55 22c22 0 31 18 31 44 0 25-11 40-31 40S24 91 24 66c0-26 9-44 31-44z" fill="${FEATHERS}"/>
    <ellipse cx="55" cy="85" rx="19" ry="18" fill="#f3dcb4" stroke="none"/>
    <path d="M44 81q3 4 6 0m10 0q3 4 6 0m-14 9q3 4 6 0" fill="none" stroke="${FEATHERS}"/>
    ${wing}<g transform="translate(110) scale(-1 1)">${wing}</g>${eye(42)}${eye(68)}${beak}
    <path d="M37 111q0-8 7-8t7 8zm22 0q0-8 7-8t7 8z" fill="#ff9a3c"/>
    <g transform="rotate(${hatAngle} 55 45) translate(0 ${pose === 'cheering' ? -6 : 0})" fill="#ffd23f">
    <path d="M29 32q1-21 26-21t26 21z"/><rect x="50" y="8" width="10" height="22" rx="4" fill="#ffe88a"/>
    <rect x="23" y="29" width="64" height="7" rx="3.5"/></g>${pose === 'worried' ? sweat : ''}</g>`,
  );
}
