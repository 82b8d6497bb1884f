import { sprite, type Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { pacmanArt } from './art';
import { candle, wallsAndFloor } from './maze-art';
import type { PacmanTuning } from './tuning';

export default function pacmanThumbnail(tuning: PacmanTuning, isDeluxe = false): Sprite {
  const art = pacmanArt(tuning);
  const walls = 'M-9 28H46V-9H-9zM102-9V28H170V-9zM-9 100H22V120H-9zM78 120V100H170V120z';
  const corner = sprite(160, 110, wallsAndFloor(tuning, walls) + candle(124, 28));
  const ghost = (body: Sprite, x: number, y: number, scale: number): string =>
    put(body, x, y, { scale, angle: 6 }) + put(art.pupils, x + scale * 1.6, y, { scale, angle: 6 });
  const cast = isDeluxe
    ? [
        put(art.halo, 390, 225, { scale: 3.4 }),
        put(art.lantern, 560, 222, { scale: 3.2 }),
        ghost(art.ambush0, 296, 78, 2.9),
        ghost(art.flank0, 62, 232, 3),
        ghost(art.chase1, 186, 222, 3.9),
        put(art.nibble, 385, 225, { scale: 4.7, angle: -6 }),
      ]
    : [
        put(art.halo, 220, 220, { scale: 4 }),
        ...[380, 450, 520, 590].map((x) => put(art.dot, x, 225, { scale: 3.8 })),
        ...[30, 95].map((y) => put(art.dot, 296, y, { scale: 3.8 })),
        put(art.nibble, 215, 218, { scale: 5.8, angle: -6 }),
      ];
  return thumbnail(put(corner, 320, 180, { scale: 4 }), ...cast);
}

/** With the ghosts and a lantern, which Classic lacks. */
export const deluxe = (tuning: PacmanTuning): Sprite => pacmanThumbnail(tuning, true);
