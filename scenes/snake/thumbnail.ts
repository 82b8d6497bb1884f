import { darker, repeat, type Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { snakeArt } from './art';
import { deluxeArt } from './deluxe-art';
import type { SnakeTuning } from './tuning';

const STONES = [
  [60, 70],
  [135, 70],
  [210, 70],
  [430, 345],
  [505, 345],
  [580, 345],
  [580, 70],
] as const;

export default function snakeThumbnail(tuning: SnakeTuning, isDeluxe = false): Sprite {
  const art = snakeArt({ ...tuning, gridSize: 8 });
  const { stone, mossyStone, starFruit, starHalo } = deluxeArt(tuning);
  const spine = (share: number): [number, number] => [
    60 + share * 330,
    225 + Math.sin(share * 8.4 + 3.4) * 75,
  ];
  const thickness = (share: number): number => Math.min(1.15, 0.45 + share * 2);
  const body = (fill: string, radius: number): string => {
    const discs = repeat(80, (index) => {
      const [x, y] = spine(index / 79).map(Math.round);
      return `<circle cx="${x}" cy="${y}" r="${(radius * thickness(index / 79)).toFixed(1)}"/>`;
    });
    return `<g fill="${fill}">${discs}</g>`;
  };
  return thumbnail(
    put(art.garden, 320, 324, { scale: 1.2 }),
    ...(isDeluxe ? STONES : []).map(([x, y], index) =>
      put(index % 3 ? stone : mossyStone, x, y, { scale: 2.8 }),
    ),
    body(darker(tuning.snakeColor, 0.62), 29),
    body(tuning.snakeColor, 24.5),
    repeat(8, (index) => {
      const share = (index + 0.5) / 8;
      return put(art.spot, ...spine(share), { scale: thickness(share) * 1.17 });
    }),
    isDeluxe
      ? put(starHalo, 550, 205, { scale: 3 }) + put(starFruit, 550, 205, { scale: 3.8, angle: 10 })
      : put(art.halo, 545, 205, { scale: 1.3 }) +
          put(art.fruit, 545, 205, { scale: 1.45, angle: 10 }),
    put(art.gape, 408, 180, { scale: 1.55, angle: 12 }),
  );
}

/** Among stones, after the star fruit. */
export const deluxe = (tuning: SnakeTuning): Sprite => snakeThumbnail(tuning, true);
