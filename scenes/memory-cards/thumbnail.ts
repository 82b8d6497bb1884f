import { repeat, sprite, type Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { cloth, memoryArt } from './art';
import type { Snack } from './rules';
import { SNACK_ART } from './snack-art';
import type { MemoryTuning } from './tuning';

export default function memoryThumbnail(tuning: MemoryTuning, isDeluxe = false): Sprite {
  const art = memoryArt(tuning, {});
  const card = (snack: Snack, matched: boolean, won = art['won-0']): Sprite => {
    const [x, y] = SNACK_ART[snack].face;
    const face = put(matched ? art.glad : art.calm, 58 + x, 57 + y);
    return sprite(116, 118, (matched ? won : art.front).svg + put(art[snack], 58, 57) + face);
  };
  if (isDeluxe) {
    const place = (index: number): [number, number] => [
      70 + (index % 6) * 100,
      56 + Math.floor(index / 6) * 96,
    ];
    return thumbnail(
      cloth(tuning, 640, 400),
      `<defs><g id="back">${put(art.back, 0, 0, { scale: 0.8 })}</g></defs>`,
      repeat(24, (index) => `<use href="#back" transform="translate(${place(index).join(' ')})"/>`),
      ...[7, 14].map((index) =>
        put(card('cupcake', true), ...place(index), { scale: 1.15, angle: -7 }),
      ),
      ...[9, 16].map((index) =>
        put(card('watermelon', true, art['won-1']), ...place(index), { scale: 1.15, angle: 7 }),
      ),
    );
  }
  return thumbnail(
    cloth(tuning, 640, 400),
    put(art.back, 70, 110, { scale: 1.2, angle: -10 }),
    put(art.back, 240, 50, { scale: 1.2, angle: 5 }),
    put(card('avocado', false), 420, 55, { scale: 1.15, angle: -6 }),
    put(art.back, 578, 120, { scale: 1.2, angle: 12 }),
    put(card('pizza', false), 70, 300, { scale: 1.2, angle: 8 }),
    put(art.back, 570, 315, { scale: 1.2, angle: -8 }),
    put(art.back, 320, 385, { scale: 1.2, angle: 4 }),
    put(card('cupcake', true), 228, 222, { scale: 1.8, angle: -9 }),
    put(card('cupcake', true), 414, 226, { scale: 1.8, angle: 8 }),
    put(art.crumb, 322, 110, { scale: 3 }),
    put(art.crumb, 130, 195, { scale: 2 }),
    put(art.crumb, 520, 215, { scale: 2.4 }),
  );
}

/** A bigger table, with a pair for each of two players. */
export const deluxe = (tuning: MemoryTuning): Sprite => memoryThumbnail(tuning, true);
