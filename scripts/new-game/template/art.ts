// The sprites, as SVG in field units. The host paints them sharp for any screen.
import {
  darker,
  gradient,
  lighter,
  mix,
  repeat,
  sized,
  sprite,
} from '../../../scenes/kit/stage/art';
import type { Sprites } from '../../../scenes/kit/stage/art';
import { starSprite } from '../../../scenes/kit/stage/scenery';
import type { Tuning } from './tuning';

export type SpriteName = 'sky' | 'star' | 'spark' | 'pot' | 'sadPot';

export function art({ skyColor, potColor }: Tuning): Sprites<SpriteName> {
  const ink = darker(potColor, 0.75);
  const sky = `${gradient('sky', darker(skyColor, 0.5), skyColor, mix(skyColor, '#ff9d7a', 0.6))}
    <rect width="640" height="400" fill="url(#sky)"/>
    ${repeat(40, (n) => `<circle cx="${(n * 197) % 640}" cy="${(n * n * 37) % 250}" r="${1 + (n % 3) / 3}" fill="#fff" opacity=".5"/>`)}
    <path d="M560 36a38 38 0 1 0 34 58a34 34 0 0 1-34-58" fill="#fff3d1"/>
    <path d="M0 300q110-90 230-10t210-20 200 10v120H0z" fill="${mix(skyColor, '#2f8f7a', 0.3)}"/>
    <path d="M0 345q160-40 330-8t310-12v75H0z" fill="${mix(skyColor, '#2f9f6a', 0.65)}"/>`;
  const pot = (mouth: string): string => `<g stroke="${ink}" stroke-width="3">
    <path d="M10 12q-12 46 18 46h24q30 0 18-46z" fill="${potColor}"/>
    <rect x="3" y="2" width="74" height="12" rx="6" fill="${lighter(potColor, 0.35)}"/>
    <path d="M28 27v5M52 27v5${mouth}" fill="none" stroke-width="4"/></g>`;
  return {
    sky: sprite(640, 400, sky),
    star: sized(starSprite('#b9770e'), 42, 42),
    spark: starSprite('none'),
    pot: sprite(80, 60, pot('M31 40q9 10 18 0')),
    sadPot: sprite(80, 60, pot('M32 47q8-9 16 0')),
  };
}
