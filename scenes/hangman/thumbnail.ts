import type { Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { BALLOONS, hangmanArt, park } from './art';
import { INK, PAW } from './bear-art';
import { knotOf } from './bear-view';
import type { HangmanTuning } from './tuning';

/** An image file cannot use the page's font, so the letters are drawn as strokes. */
const LETTERS = [
  'M-15-14l7 26 8-19 8 19 7-26',
  '',
  'M-9 12v-26h9c13 0 13 15 0 15h-9m9 0 10 11',
  'M-10-14v26h6c20 0 20-26 0-26z',
];

export default function hangmanThumbnail(tuning: HangmanTuning): Sprite {
  const art = hangmanArt(tuning);
  const knots = [0, 3, 4, 1, 2].map((index) => ({ index, ...knotOf(index) }));
  const strings = knots.map(({ x, y }) => `M0 0L${x.toFixed(1)} ${y.toFixed(1)}`).join('');
  const balloons = knots.map(({ index, x, y }) =>
    put(art[BALLOONS[index % 4] ?? 'balloon-0'], x * 1.13, y - 25, { angle: x / 3.3 }),
  );
  const tiles = LETTERS.map((path, index) => {
    const place = `translate(${66 + index * 88} ${215 + (index % 2) * 12}) rotate(${index % 2 ? 4 : -5}) scale(1.6)`;
    return `<g transform="${place}">${put(path ? art.tile : art.blank, 0, 0)}<path d="${path}" fill="none" stroke="${INK}" stroke-width="6"/></g>`;
  });
  return thumbnail(
    `<g transform="translate(-50) scale(1.38)">${park(tuning)}</g>`,
    put(art.cloud, 220, 90, { scale: 1.4 }),
    ...tiles,
    `<g transform="translate(500 215) scale(1.6)"><path d="${strings}" stroke="${INK}" stroke-width="1.2"/>
    ${balloons.join('')}${put(art.glad, -PAW.x, -PAW.y)}</g>`,
  );
}
