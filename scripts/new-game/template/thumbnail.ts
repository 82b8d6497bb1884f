// The library's picture. `npm run thumbnails` and every build write it to thumbnail.svg.
import type { Sprite } from '../../../scenes/kit/stage/art';
import { put, thumbnail } from '../../../scenes/kit/stage/thumbnail';
import { art } from './art';
import type { Tuning } from './tuning';

export default function draw(tuning: Tuning): Sprite {
  const { sky, star, pot } = art(tuning);
  return thumbnail(
    put(sky, 320, 200),
    put(star, 280, 110, { scale: 2.8, angle: -15 }),
    put(pot, 330, 290, { scale: 2.8, angle: -6 }),
  );
}
