import type { Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { carArt } from './art';
import type { CarTuning } from './tuning';

export default function carThumbnail(tuning: CarTuning, isDeluxe = false): Sprite {
  const art = carArt({ ...tuning, fieldWidth: 300, lanes: 3, carWidth: 40, carHeight: 60 });
  const traffic = (model: number, x: number, y: number): string => {
    const picture = art[`traffic${model}`];
    return picture ? put(picture, x, y, { scale: 2.2 }) : '';
  };
  return thumbnail(
    `<rect width="640" height="400" fill="${tuning.vergeColor}"/>`,
    `<g transform="rotate(${isDeluxe ? -20 : 24} 320 200)">`,
    put(art.road, 320, 200, { scale: 2.1 }),
    isDeluxe ? put(art.can, 130, 150, { scale: 2.7, angle: 20 }) : traffic(2, 130, 170),
    traffic(3, 512, 215),
    put(art.beam, 326, -10, { scale: 3 }),
    isDeluxe ? put(art.signal, 452, 165, { scale: 2.6, flip: true }) : '',
    ...(isDeluxe ? [284, 356] : []).map((x) => put(art.flame, x, 350, { scale: 3.8 })),
    put(isDeluxe ? art.cheer : art.keen, 320, 205, { scale: 3.7 }),
    ...[90, 260, 420].map((y) => put(art.tree, -22, y, { scale: 1.7 })),
    ...[-10, 130, 320].map((y) => put(art.tree, 668, y, { scale: 1.7 })),
    '</g>',
  );
}

/** With the throttle open, fuel ahead and a car that signals. */
export const deluxe = (tuning: CarTuning): Sprite => carThumbnail(tuning, true);
