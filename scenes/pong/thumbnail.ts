import { repeat, type Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { pongArt } from './art';
import type { PongTuning } from './tuning';

export default function pongThumbnail(tuning: PongTuning, isDeluxe = false): Sprite {
  const art = pongArt({
    ...tuning,
    fieldWidth: 400,
    fieldHeight: 178,
    paddleLength: 62,
    paddleThickness: 8,
  });
  const trail = repeat(9, (index) =>
    put(art.snow, 205 + index * 18, 275 - index * 8.5, { scale: 1 + index * 0.4 }),
  );
  const curl = `<path d="M205 270C300 340 385 310 372 195" fill="none" stroke="${tuning.leftColor}" stroke-width="16" stroke-dasharray="1 26"/>`;
  return thumbnail(
    put(art.pond, 320, 200, { scale: 1.6 }),
    put(art[isDeluxe ? 'left-cheer' : 'left-strike'], 102, 258, { scale: 3.3, angle: 5 }),
    put(art['left-paddle'], 182, 275, { scale: 2.6, angle: -8 }),
    put(art[isDeluxe ? 'right-glum' : 'right-ready'], 545, 222, {
      scale: 3.3,
      flip: true,
      angle: -4,
    }),
    put(art['right-paddle'], 466, 240, { scale: 2.6, angle: 5 }),
    isDeluxe ? curl : `<g opacity=".4">${trail}</g>`,
    put(art['left-spark'], 222, 238, { scale: 2.2 }),
    put(art['left-spark'], 232, 318, { scale: 1.6 }),
    isDeluxe
      ? put(art.ball, 350, 150, { scale: 4.6 }) + put(art.swirl, 350, 150, { scale: 4.4 })
      : put(art.ball, 378, 196, { scale: 4.2 }),
  );
}

/** With a shot that curls. */
export const deluxe = (tuning: PongTuning): Sprite => pongThumbnail(tuning, true);
