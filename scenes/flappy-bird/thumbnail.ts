import type { Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { flappyArt } from './art';
import type { FlappyTuning } from './tuning';

export default function flappyThumbnail(tuning: FlappyTuning, isDeluxe = false): Sprite {
  const art = flappyArt({
    ...tuning,
    fieldWidth: 640,
    fieldHeight: 400,
    pipeWidth: 60,
    birdSize: 30,
  });
  return thumbnail(
    put(art.sky, 320, 200),
    put(art.cloud, 110, 80, { scale: 1.2 }),
    put(art.cloud, 400, 56, { scale: 0.7 }),
    put(art.islands, 250, 254),
    put(art.swell, 320, 380),
    put(art.pipe, 530, 590, { scale: 1.6 }),
    put(art.pipe, 530, -226, { scale: 1.6, angle: 180, flip: true }),
    put(art.surf, 320, 390),
    '<path d="M64 178q40 4 84-10M90 148q28 2 54-6" fill="none" stroke="#fff" stroke-width="7" opacity=".8"/>',
    ...(isDeluxe
      ? [
          put(art.wingDown, 270, 195, { scale: 4, angle: 6 }),
          put(art.bubble, 270, 195, { scale: 4.4 }),
          put(art.fish, 520, 182, { scale: 2.3, angle: 12 }),
          put(art.arrows, 530, 330, { scale: 2 }),
          put(art.Gold, 80, 300, { scale: 2.4, angle: -10 }),
        ]
      : [put(art.wingUp, 285, 190, { scale: 4.7, angle: -12 })]),
  );
}

/** With a moving gap, a fish and a bubble. */
export const deluxe = (tuning: FlappyTuning): Sprite => flappyThumbnail(tuning, true);
