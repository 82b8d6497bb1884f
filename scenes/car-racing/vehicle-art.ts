import { darker, lighter, mix, sized, sprite, type Sprite } from '../kit/stage/art';
import type { CarTuning } from './tuning';

export const INK = '#17142e';
export type Mood = 'keen' | 'cheer' | 'dazed';

/** Every car is drawn around a body 40 by 60, from its centre, with a shadow and wheels. */
function chassis(
  { carWidth, carHeight }: CarTuning,
  paint: string,
  corner: number,
  top: string,
): Sprite {
  const picture = `<g transform="translate(32 40)" stroke="${INK}" stroke-width="1.5">
    <rect x="-19" y="-27" width="46" height="64" rx="13" fill="${INK}" stroke="none" opacity=".4"/>
    <path d="M-21-21v9m42-9v9m-42 24v9m42-9v9" stroke-width="7"/>
    <rect x="-21" y="-32" width="42" height="64" rx="${corner}" fill="${paint}"/>
    <path d="M18-18v36" stroke="${darker(paint, 0.2)}" stroke-width="3.5"/><path d="M-18-18v36" stroke="${lighter(paint, 0.4)}" stroke-width="2"/>
    <path d="M-15-27l4-2m26 2l-4-2" stroke="#fffbe0" stroke-width="4"/><path d="M-15 28l5 1m25-1l-5 1" stroke="#ff3b5c" stroke-width="4"/>${top}</g>`;
  return sized(sprite(64, 80, picture), carWidth * 1.6, (carHeight * 4) / 3);
}

const FACES: Readonly<Record<Mood, string>> = {
  keen: 'M-5-2v2.5M5-2v2.5',
  cheer: 'M-7 0q2-4 4 0M3 0q2-4 4 0M-2.5 7q2.5 3 5 0',
  dazed: 'M-7-3l4 4m0-4l-4 4M3-3l4 4m0-4l-4 4',
};

/** An open two-seater, whose driver looks up at us. */
export function roadster(tuning: CarTuning, mood: Mood): Sprite {
  return chassis(
    tuning,
    tuning.carColor,
    15,
    `<path d="M-3.5-29v58m7-58v58" stroke="#e8384f" stroke-width="4"/>
    <rect x="-15" y="-9" width="30" height="28" rx="8" fill="#5b2f3a"/><path d="M-16-7q0-8 16-8t16 8q-16-5-32 0z" fill="#c9f1ff"/>
    <path d="M-22 24h44v5h-44z" fill="#e8384f"/><path d="M1 13q9 3 11 11l-5-1-2 3q0-8-7-11z" fill="#4fe0c2" stroke-width="1.2"/>
    <g transform="translate(0 4)"><path d="M-11-2l-1-13 9 6h6l9-6-1 13 3 4Q7 11 0 11T-14 2z" fill="#ff7f32"/>
    <path d="M-12.5 2.3Q-5 0 0 5q5-5 12.5-2.7Q6.5 10.2 0 10.2T-12.5 2.3z" fill="#fff6e8" stroke="none"/><path d="M-9.5-11l.5 4 2.5-2zM9.5-11L9-7l-2.5-2z" fill="${INK}" stroke-width="1"/>
    <path d="${FACES[mood]}" fill="none" stroke-width="${mood === 'keen' ? 2.8 : 1.6}"/><path d="M-.6 4.8h1.2" stroke-width="3"/></g>`,
  );
}

/** A hatchback, a van, a pickup full of melons and a camper with a surfboard. */
export function trafficCars(tuning: CarTuning): Sprite[] {
  const base = tuning.trafficColor;
  const [van, pickup, camper] = [
    lighter(base, 0.85),
    mix(base, '#c05bf0', 0.75),
    mix(base, '#3fe08a', 0.7),
  ];
  const cabin = (paint: string, front: number, back: number): string =>
    `<rect x="-16" y="${front}" width="32" height="${back - front}" rx="6" fill="#273a66"/><path d="M-10 ${front + 6}l4-3m2 3l3-3" stroke="#9fd4ff"/>
    <rect x="-14" y="${front + 9}" width="28" height="${back - front - 15}" rx="4" fill="${lighter(paint, 0.25)}" stroke-width="1"/>`;
  const melon = (x: number, y: number): string =>
    `<circle cx="${x}" cy="${y}" r="5.5" fill="#6fd66b" stroke-width="1"/><path d="M${x - 2} ${y - 3}v6m4-6v6" stroke="#2a8a4a"/>`;
  return [
    chassis(
      tuning,
      base,
      14,
      `${cabin(base, -16, 23)}<rect x="-8" y="-2" width="16" height="9" rx="2" fill="#273a66" stroke="none"/>`,
    ),
    chassis(
      tuning,
      van,
      8,
      `${cabin(van, -23, 4)}<rect x="-19" y="-8" width="38" height="34" rx="3" fill="#fff"/><path d="M-8 3l8-4 8 4v10l-8 4-8-4zM-8 3l8 4 8-4M0 7v10" fill="#f0b27a" stroke-width="1.2"/>`,
    ),
    chassis(
      tuning,
      pickup,
      9,
      `${cabin(pickup, -20, 4)}<rect x="-16" y="4" width="32" height="22" rx="2" fill="${darker(pickup, 0.5)}"/>${melon(-8, 11)}${melon(7, 11)}${melon(0, 19)}`,
    ),
    chassis(
      tuning,
      camper,
      12,
      `${cabin(camper, -24, 25)}<path d="M-15-6h30m-30 17h30"/><path d="M0-19q11 14 6 41H-6q-5-27 6-41z" fill="#fff6e8"/><path d="M0-14v34" stroke="#ff6f91" stroke-width="3"/>`,
    ),
  ];
}
