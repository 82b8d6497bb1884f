import { darker, lighter, sprite, type Sprite } from '../kit/stage/art';

export type Mood = 'ready' | 'strike' | 'cheer' | 'glum';
export const INK = '#10243f';

/** Both skaters are drawn facing right, with their eyes either side of (24, 22). */
function eyes(mood: Mood): string {
  const line = (path: string): string =>
    `<path d="${path}" fill="none" stroke="${INK}" stroke-width="1.8"/>`;
  if (mood === 'cheer') return line('M16 23q2.5-4 5 0M27 23q2.5-4 5 0');
  if (mood === 'strike') return line('M16.5 19.5l4 2.5-4 2M31.5 19.5l-4 2.5 4 2');
  if (mood === 'glum')
    return `${line('M16 22.5q2.5 2 5-1M27 21.5q2.5 3 5 1')}<path d="M16.5 25q-3 5 0 5t0-5" fill="#4cc3ff"/>`;
  return `<g fill="${INK}"><ellipse cx="19" cy="22" rx="2.2" ry="2.8"/><ellipse cx="29.5" cy="22" rx="2.2" ry="2.8"/></g><path d="M19.7 21h0M30.2 21h0" stroke="#fff" stroke-width="1.6"/>`;
}

function arms(mood: Mood, color: string): string {
  const reach = {
    ready: 'M12 37q-6 3-6 8M31 37l11 1',
    strike: 'M12 37l-8-2M31 36l11-3',
    cheer: 'M12 35q-7-3-8-11M32 35q8-3 9-11',
    glum: 'M11 37q-3 5-1 10M33 37q3 5 1 10',
  };
  return `<path d="${reach[mood]}" fill="none" stroke="${color}" stroke-width="5.5"/>`;
}

const SKATES = `<ellipse cx="22" cy="56" rx="17" ry="3.5" fill="${INK}" opacity=".3"/><path d="M11 56h9l1-1.5M24 56h9l1-1.5" fill="none" stroke="#fff" stroke-width="1.5"/>`;

export function penguin(mood: Mood, team: string): Sprite {
  const coat = '#16203c';
  const beak = mood === 'cheer' ? 'M20.5 25.5h8l-4 6.5z' : 'M21 26q4-2.5 8 0l-3.5 4z';
  return sprite(
    46,
    60,
    `${SKATES}<path d="M13 53h6M26 53h6" stroke="#ff9f1c" stroke-width="4"/>${arms(mood, coat)}
    <path d="M22 8c11 0 15 9 15 19 0 6 1 9 1 13 0 8-7 12-16 12S6 48 6 40c0-4 1-7 1-13C7 17 11 8 22 8z" fill="${coat}"/>
    <path d="M24 19c3-5 11-4 11 5v16c0 7-5 10-11 10s-12-3-12-10l1-16c0-9 8-10 11-5z" fill="#fff"/>
    <path d="M9 32q14 6 28 0M12 34l-3 8" fill="none" stroke="${team}" stroke-width="4.5"/>
    <path d="M9 14Q11 3 22 4t13 10z" fill="${team}"/><path d="M9 14q13-4 26 0" fill="none" stroke="${darker(team, 0.22)}" stroke-width="3.5"/><circle cx="17" cy="4" r="3.6" fill="#fff"/>
    ${eyes(mood)}<path d="${beak}" fill="#ff9f1c" stroke="#ff9f1c"/>`,
  );
}

export function fox(mood: Mood, fur: string): Sprite {
  const cream = lighter(fur, 0.88);
  const paws = darker(fur, 0.6);
  const ears =
    mood === 'glum' ? 'M14 12L2 11l7 11zM31 12l13-1-7 11z' : 'M9 17L9 2l12 9zM37 17L37 2 25 11z';
  return sprite(
    46,
    60,
    `${SKATES}<path d="M16 50Q-1 51 2 32q10 3 14 12z" fill="${darker(fur, 0.12)}"/><path d="M2 32q5 1 8 5l-4 1-4 4z" fill="${cream}"/>
    <path d="M13 53h6M26 53h6" stroke="${paws}" stroke-width="4"/>${arms(mood, darker(fur, 0.2))}
    <rect x="11" y="28" width="23" height="24" rx="10" fill="${fur}"/><ellipse cx="24" cy="43" rx="6.5" ry="7.5" fill="${cream}"/>
    <path d="${ears}" fill="${paws}" stroke="${fur}" stroke-width="3"/>
    <path d="M13 34q10 4 20 0" fill="none" stroke="#7b3fe4" stroke-width="5"/>
    <path d="M23 9q13 0 16 11l4 5q-7 9-19 9T4 25l4-5q3-11 15-11z" fill="${fur}"/>
    <path d="M5 25q13-2 19 2 6-4 18-2-7 9-18 9T5 25z" fill="${cream}"/>${eyes(mood)}
    <path d="M22.5 26.5h4l-2 2z" fill="${INK}" stroke="${INK}" stroke-width="1.5"/>
    <path d="${mood === 'glum' ? 'M22 32q2.5-2 5 0' : 'M21 30.3q3.5 3 7 0'}" fill="${mood === 'cheer' ? INK : 'none'}" stroke="${INK}" stroke-width="1.2"/>`,
  );
}
