import { glow, repeat, type Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { mergeArt, type Face } from './art';
import { tileParts } from './tile';
import type { MergeTuning } from './tuning';

export default function mergeThumbnail(tuning: MergeTuning): Sprite {
  const art = mergeArt(tuning);
  const tile = (
    rank: number,
    face: Face,
    x: number,
    y: number,
    scale: number,
    angle = 0,
  ): string => {
    const parts = tileParts(rank, face, rank === 11).map((part) => {
      const picture = art[part.name];
      return picture ? put(picture, part.x, part.y, part) : '';
    });
    return `<g transform="translate(${x} ${y}) rotate(${angle}) scale(${scale})">${parts.join('')}</g>`;
  };
  return thumbnail(
    put(art.shop, 320, 371, { scale: 1.28 }),
    `${glow('halo', tuning.goalTileColor, 0.55)}<circle cx="320" cy="215" r="250" fill="url(#halo)"/>`,
    '<path d="M0 352h640v48H0z" fill="#8a5340"/><path d="M0 352h640v10H0z" fill="#d79a68"/>',
    repeat(14, (index) =>
      put(index % 2 ? art.sugar : art.confetti, 40 + index * 43, 72 + ((index * 37) % 70), {
        angle: index * 50,
        scale: 1.3,
      }),
    ),
    tile(8, 'calm', 108, 292, 1.3),
    tile(3, 'glad', 118, 178, 0.95, -9),
    tile(6, 'calm', 532, 292, 1.3),
    tile(1, 'blink', 526, 180, 0.9, 10),
    tile(11, 'glad', 320, 230, 2.5),
  );
}
