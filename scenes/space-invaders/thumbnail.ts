import { repeat, type Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { invadersArt } from './art';
import type { InvadersTuning } from './tuning';

const FLEET = [
  ['step2', 225, 62, 2.1, -6],
  ['stride2', 325, 50, 2.1, 0],
  ['step2', 425, 62, 2.1, 6],
  ['step1', 105, 165, 3, -10],
  ['stride1', 545, 150, 3, 10],
  ['gloat0', 250, 170, 3.5, -5],
  ['popped0', 405, 172, 3.3, 16],
] as const;

export default function invadersThumbnail(tuning: InvadersTuning): Sprite {
  const art = invadersArt({ ...tuning, fieldWidth: 512, fieldHeight: 320 });
  const aliens = FLEET.map(([name, x, y, scale, angle]) => {
    const alien = art[name];
    return alien ? put(alien, x, y, { scale, angle }) : '';
  });
  const sparks = repeat(5, (index) =>
    put(art.spark, 405 + Math.cos(index * 0.9 - 0.7) * 72, 180 + Math.sin(index * 0.9 - 0.7) * 62, {
      scale: 1.3 + (index % 2) * 0.7,
    }),
  );
  return thumbnail(
    put(art.moon, 320, 200, { scale: 1.25 }),
    ...aliens,
    sparks,
    put(art.bullet, 372, 250, { scale: 2, angle: 14 }),
    put(art.firing, 350, 322, { scale: 3.1, angle: 8 }),
  );
}
