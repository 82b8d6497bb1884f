import { sprite, type Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { cloth, memoryArt } from './art';
import type { Snack } from './rules';
import { SNACK_ART } from './snack-art';
import type { MemoryTuning } from './tuning';

export default function memoryThumbnail(tuning: MemoryTuning): Sprite {
  const art = memoryArt(tuning, {});
  const card = (snack: Snack, matched: boolean): Sprite => {
    const [x, y] = SNACK_ART[snack].face;
    const face = put(matched ? art.glad : art.calm, 58 + x, 57 + y);
    return sprite(
      116,
      118,
      (matched ? art['won-0'] : art.front).svg + put(art[snack], 58, 57) + face,
    );
  };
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
