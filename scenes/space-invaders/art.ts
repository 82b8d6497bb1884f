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
import { withRows, type InRows } from '../kit/stage/rows';
import { ALIENS, INK, POSES, type Pose } from './alien-art';
import type { Rank } from './formation';
import { GROUND, landingLine, SHIELD_CELL } from './layout';
import type { InvadersTuning } from './tuning';

type Mood = 'ready' | 'firing' | 'cheering' | 'wrecked';
export type InvadersSprite =
  | Mood
  | `${Pose | 'goo'}${number}`
  | 'moon'
  | 'alarm'
  | `armour${number}`
  | 'bullet'
  | 'bomb'
  | 'spark'
  | InRows<'crystal'>
  | 'saucer'
  | 'smoke'
  | 'star';

/** Aliens are drawn this much larger than their hit boxes, for their wings and feelers. */
const ALIEN_SPREAD = 1.22;

/** A little larger than its cell, so that no seam shows. */
function crystal(color: string): Sprite {
  const shape = `<rect width="6" height="6" rx="1" fill="${darker(color, 0.25)}"/><path d="M.5.5h5l-5 5z" fill="${color}"/>`;
  return sized(sprite(6, 6, shape), SHIELD_CELL + 0.5, SHIELD_CELL + 0.5);
}

/** A crystal shell, drawn over an alien. */
function armour(color: string, isCracked: boolean): Sprite {
  const shell = isCracked
    ? 'M1.5 14v14L11 38.5h4l2-9 5 4 3-7 3 12h1L38.5 28V14" stroke-dasharray="9 4'
    : 'M11 1.5L1.5 12v16L11 38.5h18L38.5 28V12L29 1.5z';
  return sprite(
    40,
    40,
    `<path d="${shell}" fill="${color}" fill-opacity="${isCracked ? 0.15 : 0.35}" stroke="${lighter(color, 0.4)}" stroke-width="3"/>`,
  );
}

function moon(tuning: InvadersTuning): Sprite {
  const { fieldWidth: width, fieldHeight: height, spaceColor, groundColor, backRankColor } = tuning;
  const random = new Random('moon');
  const floor = height - GROUND;
  const stars = repeat(45, () => `M${random.integer(0, width)} ${random.integer(0, floor)}h0`);
  const ridge = (tallest: number, fill: string): string =>
    `<path d="M0 ${floor}${repeat(Math.ceil(width / 34) + 1, (index) => `L${index * 34} ${floor - random.integer(index % 2 ? tallest * 0.6 : 6, index % 2 ? tallest : tallest * 0.55)}`)}V${floor}z" fill="${fill}" stroke="${fill}" stroke-width="6"/>`;
  const craters = repeat(
    Math.ceil(width / 62),
    (index) =>
      `<ellipse cx="${index * 62 + random.integer(8, 44)}" cy="${floor + random.integer(11, 23)}" rx="${random.integer(7, 15)}" ry="3"/>`,
  );
  const dome = (x: number, radius: number): string =>
    `<path d="M${x - radius} ${floor}a${radius} ${radius} 0 0 1 ${2 * radius} 0z" fill="${mix(spaceColor, groundColor, 0.62)}"/><path d="M${x - radius / 2} ${floor - radius * 0.4}h${radius}" stroke="#ffe98a" stroke-opacity=".5" stroke-width="2.5" stroke-dasharray="1 6"/>`;
  const planet = mix(spaceColor, '#2fa7b8', 0.3);
  return sprite(
    width,
    height,
    `${gradient('sky', darker(spaceColor, 0.55), spaceColor, mix(spaceColor, '#1fb5a8', 0.25))}${glow('cloud', backRankColor, 0.13)}${gradient('globe', planet, spaceColor)}${gradient('soil', groundColor, darker(groundColor, 0.4))}
    <rect width="${width}" height="${height}" fill="url(#sky)"/><ellipse cx="${width * 0.15}" cy="${height * 0.35}" rx="240" ry="170" fill="url(#cloud)"/>
    <path d="${stars}" stroke="#fff" stroke-opacity=".4" stroke-width="1.5"/>
    <g transform="translate(${width * 0.77} ${floor - 135}) rotate(-18)" fill="none" stroke="${lighter(planet, 0.12)}" stroke-width="7">
    <ellipse rx="104" ry="19" opacity=".45"/><circle r="58" fill="url(#globe)" stroke="none"/><path d="M-46-28q46 12 92 0" opacity=".3"/><path d="M-104 0a104 19 0 0 0 208 0" opacity=".7"/></g>
    ${ridge(80, mix(spaceColor, groundColor, 0.22))}${ridge(40, mix(spaceColor, groundColor, 0.38))}${dome(62, 22)}${dome(96, 14)}${dome(width - 70, 18)}
    <path d="M0 ${landingLine(tuning)}H${width}" stroke="#fff" stroke-opacity=".3" stroke-width="1.5" stroke-dasharray="6 9"/>
    <rect y="${floor}" width="${width}" height="${GROUND}" fill="url(#soil)"/><path d="M0 ${floor + 1}H${width}" stroke="${lighter(groundColor, 0.4)}" stroke-width="2.5"/>
    <g fill="${darker(groundColor, 0.45)}">${craters}</g>`,
  );
}

function ship({ shipColor, shipWidth }: InvadersTuning, mood: Mood): Sprite {
  const hull = mood === 'wrecked' ? mix(shipColor, '#444455', 0.6) : shipColor;
  const faces: Record<Mood, string> = {
    ready: 'M16.5 17v2M23.5 17v2M18.5 21.5q1.5 1 3 0',
    firing: 'M15 16.5l3 1.5-3 1.2M25 16.5l-3 1.5 3 1.2M19 21.8h2',
    cheering: 'M15 18.5q1.5-3 3 0M22 18.5q1.5-3 3 0M18 20.8q2 3 4 0z',
    wrecked: 'M15 16.5l3 3m0-3l-3 3M22 16.5l3 3m0-3l-3 3',
  };
  const barrel = {
    ready: 'M20 12V3',
    firing: 'M20 12V7',
    cheering: 'M20 12V3',
    wrecked: 'M20 12V7l5-3',
  };
  const wheels = repeat(4, (index) => `<circle cx="${6.5 + index * 9}" cy="32" r="3.2"/>`);
  const svg = `${gradient('hull', lighter(hull, 0.35), hull, darker(hull, 0.25))}<path d="${barrel[mood]}" fill="none" stroke="#dfe8ff" stroke-width="5"/>
    <path d="M8 25V21a12 12 0 0 1 24 0v4z" fill="${hull}"/><rect x="11.5" y="13" width="17" height="12" rx="6" fill="#e6fbff"/>
    <path d="${faces[mood]}" fill="none" stroke="${INK}" stroke-width="1.6"/><path d="M5 24h30l4 4v3H1v-3z" fill="url(#hull)" stroke="${hull}"/>
    <g fill="#dfe8ff" stroke="${INK}" stroke-width="2">${wheels}</g>`;
  return sized(sprite(40, 36, svg), shipWidth, 36);
}

export function invadersArt(tuning: InvadersTuning): Sprites<InvadersSprite> {
  const { shipColor, bombColor, shieldColor, alienSize, fieldWidth, frontRankColor } = tuning;
  const colors = [frontRankColor, tuning.middleRankColor, tuning.backRankColor] as const;
  const size = Math.round(alienSize * ALIEN_SPREAD);
  const aliens = ([0, 1, 2] satisfies Rank[]).flatMap((rank): [string, Sprite][] => [
    ...POSES.map((pose): [string, Sprite] => [
      `${pose}${rank}`,
      sized(ALIENS[rank](colors[rank], pose), size, size),
    ]),
    [
      `goo${rank}`,
      sprite(9, 9, `<path d="M1 5q0-4 7-4 0 7-4 7-3 0-3-3z" fill="${colors[rank]}"/>`),
    ],
  ]);
  return {
    ...Object.fromEntries(aliens),
    moon: moon(tuning),
    ready: ship(tuning, 'ready'),
    firing: ship(tuning, 'firing'),
    cheering: ship(tuning, 'cheering'),
    wrecked: ship(tuning, 'wrecked'),
    armour1: sized(armour(shieldColor, true), size, size),
    armour2: sized(armour(shieldColor, false), size, size),
    alarm: sprite(
      fieldWidth,
      12,
      `<path d="M0 6H${fieldWidth}" stroke="#ff4d5e" stroke-width="12" opacity=".2"/><path d="M0 6H${fieldWidth}" stroke="#ff4d5e" stroke-width="3"/>`,
    ),
    bullet: sprite(
      16,
      28,
      `${glow('halo', shipColor, 0.7)}<ellipse cx="8" cy="14" rx="8" ry="14" fill="url(#halo)"/><path d="M5.5 11L8 27l2.5-16z" fill="${shipColor}"/><path d="M8 9v7" stroke="#fff" stroke-width="4"/>`,
    ),
    bomb: sprite(
      24,
      24,
      `${glow('halo', bombColor, 0.6)}<circle cx="12" cy="12" r="12" fill="url(#halo)"/><path d="M12 5v14M6 8.5l12 7M6 15.5l12-7" stroke="${bombColor}" stroke-width="2.5"/><circle cx="12" cy="12" r="5" fill="${bombColor}"/><circle cx="12" cy="12" r="2.2" fill="${INK}"/>`,
    ),
    spark: sprite(
      14,
      14,
      `<path d="M7 0l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" fill="${lighter(shipColor, 0.4)}"/>`,
    ),
    star: sprite(8, 8, '<path d="M4 0l.8 3.2L8 4l-3.2.8L4 8l-.8-3.2L0 4l3.2-.8z" fill="#fff"/>'),
    smoke: sprite(16, 16, '<circle cx="8" cy="8" r="7.5" fill="#aab4cf"/>'),
    ...withRows('crystal', crystal(shieldColor), SHIELD_CELL),
    saucer: sprite(
      56,
      32,
      `${gradient('disc', lighter(bombColor, 0.3), darker(bombColor, 0.25))}<path d="M15 16a13 14 0 0 1 26 0z" fill="#c9f4ff" opacity=".55"/>
      <circle cx="28" cy="13" r="7" fill="${frontRankColor}"/><circle cx="28" cy="11.5" r="3.6" fill="#fff"/><circle cx="29" cy="12" r="1.9" fill="${INK}"/>
      <ellipse cx="28" cy="27" rx="11" ry="4" fill="${darker(bombColor, 0.5)}"/><ellipse cx="28" cy="21" rx="27" ry="6.5" fill="url(#disc)"/><path d="M10 21h0M22 23h0M34 23h0M46 21h0" stroke="#ffe98a" stroke-width="3.5"/>`,
    ),
  };
}
