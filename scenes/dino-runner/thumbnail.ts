import type { Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { dinoArt } from './art';
import type { DinoTuning } from './tuning';

/** The layout below is for these sizes, whatever the game's are. */
const SIZES = {
  fieldWidth: 500,
  playerSize: 40,
  obstacleWidth: 60,
  obstacleHeight: 52,
  gravity: 0.6,
  jump: -15,
};

export default function dinoThumbnail(tuning: DinoTuning): Sprite {
  const art = dinoArt({ ...tuning, ...SIZES });
  return thumbnail(
    put(art['day-sky'], 320, 168, { scale: 1.42 }),
    put(art['day-peaks'], 270, 200, { scale: 1.35, flip: true }),
    put(art['day-cliffs'], 420, 275, { scale: 1.2 }),
    put(art['day-earth'], 320, 394, { scale: 1.6 }),
    put(art.cactus, 372, 300, { scale: 2.3 }),
    put(art.crystal, 560, 290, { scale: 2 }),
    ...[0, 1, 2].map((puff) => put(art.dust, 70 + puff * 30, 330 - puff * 30, { scale: 4 - puff })),
    put(art.leap, 262, 158, { scale: 4.6, angle: -8 }),
  );
}

/** By night, ducking under a pterosaur. */
export function deluxe(tuning: DinoTuning): Sprite {
  const art = dinoArt({ ...tuning, ...SIZES, dayLength: 1 });
  return thumbnail(
    put(art['night-sky'], 320, 168, { scale: 1.42 }),
    put(art['night-peaks'], 270, 200, { scale: 1.35, flip: true }),
    put(art['night-cliffs'], 420, 275, { scale: 1.2 }),
    put(art['night-earth'], 320, 394, { scale: 1.6 }),
    put(art.crystal, 575, 290, { scale: 2 }),
    put(art.wingsUp, 400, 130, { scale: 3.8, angle: -8 }),
    put(art.duckA, 200, 262, { scale: 4.2 }),
  );
}
