import { darker, lighter, mix, sized, sprite, type Sprite, type Sprites } from '../kit/stage/art';
import { starSprite } from '../kit/stage/scenery';
import { dino, INK, POSES, pterosaur, type Pose } from './creature-art';
import { GROUNDED, shapeOf, type Grounded } from './obstacles';
import type { DinoTuning } from './tuning';
import { valley, type Backdrop, type TimeOfDay } from './valley-art';

export type DinoSprite =
  | Pose
  | Grounded
  | `${TimeOfDay}-${Backdrop}`
  | 'wingsUp'
  | 'wingsDown'
  | 'egg'
  | 'shadow'
  | 'dust'
  | 'star';

/** How far an obstacle's picture reaches beyond its body on each side. */
const ART_MARGIN = 5;

function obstacles({ plantColor, rockColor }: DinoTuning): Sprites<Grounded> {
  const stone = mix(rockColor, '#6d7a99', 0.75);
  const outlined = (width: number, height: number, svg: string): Sprite =>
    sprite(width, height, `<g stroke="${INK}" stroke-width="1.6">${svg}</g>`);
  const ribs = 'M9 41Q4 14 17 7M23 41Q19 12 31 6M37 41Q34 13 45 7M51 41Q50 16 61 9M5 41h58';
  return {
    cactus: outlined(
      35,
      47,
      `<path d="M5 17l-3-1M4 27H1M5 36l-3 1M30 17l3-1M31 27h3M30 36l3 1"/><path d="M7 44Q-1 8 17.5 7T28 44z" fill="${plantColor}"/>
      <path d="M12 42Q8 20 14 10M23 42q4-22-2-32" fill="none" stroke="${lighter(plantColor, 0.4)}"/><path d="M12 8l-2-6 5 2 2.5-3L20 4l5-2-2 6z" fill="#ff6f91" stroke-width="1.2"/>
      <path d="M13.5 24v2m8-2v2M11 20l4 2m9-2l-4 2M15 32q2.5-2 5 0" fill="none"/>`,
    ),
    boulder: outlined(
      51,
      42,
      `<path d="M4 39L2 20 9 6l22-3 13 5 5 16-2 15z" fill="${stone}"/><path d="M10 8l21-3 10 4-14 6-20 2z" fill="${lighter(stone, 0.35)}" stroke="none"/>
      <path d="M42 10l5.5 14-2 14H32l7-12z" fill="${darker(stone, 0.22)}" stroke="none"/><path d="M11 23q3 3 6 0m6 0q3 3 6 0M18 31h4" fill="none"/>`,
    ),
    crystal: outlined(
      38,
      62,
      `<path d="M8 59L2 17l5-9 8 7 5 44zM20 59l4-41 8-7 4 10-6 38z" fill="#8c5be0"/><path d="M12 59l-2-45 9-12 9 12-2 45z" fill="#b98cff"/>
      <path d="M19 5l-7 9.5L14 58h5z" fill="#e6d4ff" stroke="none"/><path d="M10 14l9 4 9-4" fill="none" stroke-width="1"/>`,
    ),
    bones: outlined(
      70,
      46,
      `<g fill="none"><path d="${ribs}" stroke-width="8.5"/><path d="${ribs}" stroke="#fffaf0" stroke-width="5.3"/></g><path d="M16 39.5v3m14-3v3m14-3v3" stroke-width="1.2"/>`,
    ),
  };
}

export function dinoArt(tuning: DinoTuning): Sprites<DinoSprite> {
  const hours: TimeOfDay[] = tuning.dayLength > 0 ? ['day', 'night'] : ['day'];
  const drawn = obstacles(tuning);
  const named = [
    ...POSES.map((pose) => [pose, dino(tuning, pose)]),
    ...GROUNDED.map((kind) => {
      const { width, height } = shapeOf(tuning, kind);
      return [kind, sized(drawn[kind], width + 2 * ART_MARGIN, height + 2 * ART_MARGIN)];
    }),
    ...hours.flatMap((hour) =>
      Object.entries(valley(tuning, hour)).map(([name, picture]) => [`${hour}-${name}`, picture]),
    ),
  ];
  return {
    ...(Object.fromEntries(named) as Sprites<DinoSprite>),
    wingsUp: pterosaur(tuning, true),
    wingsDown: pterosaur(tuning, false),
    egg: sprite(
      30,
      36,
      `<path d="M15 2C23 2 28 15 28 22a13 12 0 0 1-26 0C2 15 7 2 15 2z" fill="#fffaf0" stroke="${INK}" stroke-width="1.6"/><path d="M12 11h0M21 18h0M9 22h0M17 28h0" stroke="${tuning.dinoColor}" stroke-width="5"/>`,
    ),
    shadow: sprite(40, 8, `<ellipse cx="20" cy="4" rx="20" ry="4" fill="${INK}" opacity=".22"/>`),
    dust: sprite(
      10,
      10,
      `<circle cx="5" cy="5" r="4.5" fill="${lighter(tuning.hazeColor, 0.6)}" opacity=".85"/>`,
    ),
    star: starSprite(INK),
  };
}
