import {
  darker,
  gradient,
  lighter,
  sized,
  sprite,
  type Sprite,
  type Sprites,
} from '../kit/stage/art';
import { ROLES, type Role } from './targeting';
import type { PacmanTuning } from './tuning';

export const INK = '#221733';
export type Pose = 0 | 1;
export type GhostSprite = `${Role}${Pose}` | `${Role}Pale` | 'pupils' | 'dread' | 'puff';

/** Each has an outline of its own, in two poses, with its eyes at (25, 31) and (39, 31). */
const BODIES: Readonly<Record<Role, (pose: Pose) => string>> = {
  chase: (pose) =>
    `M12 30L11 6l14 9q7-2 14 0l14-9-1 24q2 14-10 19${pose ? 'q-2 9 9 9q-24 6-30-10' : 'q-8 4-6 12q-13-3-15-13'}Q10 43 12 30z`,
  ambush: (pose) =>
    pose
      ? 'M19 25l2-13 7 7h8l7-7 2 13q14 0 17 22q-6-6-9-2q-5-5-9-1L32 56L20 44q-4-4-9 1q-3-4-9 2q3-22 17-22z'
      : 'M19 25l2-13 7 7h8l7-7 2 13q9-2 16-14q3 15-3 25q-7-2-8 6q-4-2-6 2L32 56L20 44q-2-4-6-2q-1-8-8-6Q0 26 3 11q7 12 16 14z',
  flank: (pose) =>
    pose
      ? 'M27 2q14 6 15 17q4-2 5-7q7 12 5 26q-2 19-20 19T12 38q-1-9 5-17q1 3 3 3q9-9 7-22z'
      : 'M38 2q-3 12 6 21q3-1 4-4q5 9 4 19q-2 19-20 19T12 38q-2-14 5-25q1 5 5 7Q24 7 38 2z',
  shy: (pose) =>
    `M17 22h30v22${pose ? 'q0 12-14 12q-6 0-12 4q2-5-1-8' : 'q0 6-4 9q-1 4 2 7q-22 0-26-9'}q-2-3-2-8z`,
};

const TRIMMINGS: Readonly<Record<Role, (color: string) => string>> = {
  chase: (color) =>
    `<path d="M15 13l6 4-5 5zm34 0l-6 4 5 5z" fill="${darker(color, 0.35)}"/><path d="M14 38l-10-2m10 6l-9 2m45-6l10-2m-10 6l9 2" stroke="${lighter(color, 0.7)}" stroke-width="1.6"/>`,
  ambush: (color) =>
    `<path d="M16 29l-5 6m37-6l5 6" stroke="${darker(color, 0.35)}" stroke-width="2"/>`,
  flank: (color) =>
    `<path d="M32 17q14 14 13 25q-2 11-13 11T19 42q-1-11 13-25z" fill="${lighter(color, 0.55)}"/>`,
  shy: (color) =>
    `<path d="M5 24Q8 3 32 3t27 21q-2 4-8 2q-19-5-38 0q-6 2-8-2z" fill="${darker(color, 0.22)}" stroke="${INK}" stroke-width="2.5"/>
    <path d="M18 15h1m14-6h2m11 8h1" stroke="${lighter(color, 0.8)}" stroke-width="6"/>`,
};

const MOUTHS: Readonly<Record<Role, string>> = {
  chase: `<path d="M18 22l11 5m17-5l-11 5M26 41q3 3 6-1q3 4 6 1" fill="none" stroke="${INK}" stroke-width="2.4"/>`,
  ambush: `<path d="M27 41l2 5 2-5m2 0l2 5 2-5" fill="#fff"/><path d="M25 40q7 3 14 0" fill="none" stroke="${INK}" stroke-width="2"/>`,
  flank: `<path d="M24 42q9 3 17-2q-2 9-9 9q-6 0-8-7z" fill="${INK}"/>`,
  shy: `<path d="M21 41h3m16 0h3" stroke="#ff8fa3" stroke-width="4"/><circle cx="32" cy="44" r="2" fill="${INK}"/>`,
};

const WHITES = `<g fill="#fff" stroke="${INK}" stroke-width="1.5"><circle cx="25" cy="31" r="6.3"/><circle cx="39" cy="31" r="6.3"/></g>`;

function body(role: Role, pose: Pose, color: string, edge = INK): string {
  return `${gradient('g', lighter(color, 0.2), darker(color, 0.1))}
    <path d="${BODIES[role](pose)}" fill="url(#g)" stroke="${edge}" stroke-width="2.5"/>${TRIMMINGS[role](color)}`;
}

export function ghostArt(tuning: PacmanTuning, side: number): Sprites<GhostSprite> {
  const piece = (svg: string): Sprite => sized(sprite(64, 64, svg), side, side);
  const ghosts = ROLES.flatMap((role) => [
    ...([0, 1] as const).map((pose) => [
      `${role}${pose}`,
      piece(body(role, pose, tuning[`${role}Color`]) + WHITES + MOUTHS[role]),
    ]),
    [`${role}Pale`, piece(body(role, 1, '#566089', '#dfe8ff'))],
  ]);
  return {
    ...(Object.fromEntries(ghosts) as Sprites<`${Role}${Pose | 'Pale'}`>),
    pupils: piece(`<path d="M25 31h.1M39 31h.1" stroke="${INK}" stroke-width="6.4"/>`),
    dread: piece(
      `<path d="M21 27l7 4-7 4m22-8l-7 4 7 4" fill="none" stroke="#fff" stroke-width="3"/><ellipse cx="32" cy="44" rx="4" ry="5" fill="#fff"/>
      <path d="M54 10q7 10 0 11q-7-1 0-11z" fill="#9fe4ff"/>`,
    ),
    puff: piece(
      `<path d="M24 35h16M32 27v9" stroke="#dfe8ff" stroke-width="17"/><path d="M27 33h.1M37 33h.1" stroke="${INK}" stroke-width="3.5"/>`,
    ),
  };
}
