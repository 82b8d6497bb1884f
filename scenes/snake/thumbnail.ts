import { repeat, type Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { snakeArt } from './art';
import type { SnakeTuning } from './tuning';

export default function snakeThumbnail(tuning: SnakeTuning): Sprite {
  const art = snakeArt({ ...tuning, gridSize: 8 });
  const spine = (share: number): [number, number] => [
    60 + share * 330,
    225 + Math.sin(share * 8.4 + 3.4) * 75,
  ];
  const string = (disc: Sprite, count: number): string =>
    repeat(count, (index) => {
      const share = (index + 0.5) / count;
      return put(disc, ...spine(share), { scale: Math.min(1.15, 0.45 + share * 2) });
    });
  return thumbnail(
    put(art.garden, 320, 324, { scale: 1.2 }),
    string(art.rim, 60),
    string(art.coil, 60),
    string(art.spot, 8),
    put(art.halo, 545, 205, { scale: 1.3 }),
    put(art.fruit, 545, 205, { scale: 1.45, angle: 10 }),
    put(art.gape, 408, 180, { scale: 1.55, angle: 12 }),
  );
}
