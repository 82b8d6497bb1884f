import { HURT, type Cast, type Extent, type Member, type Placing } from '../kit/look/cast';
import { sprite, type Sprite } from '../kit/stage/art';
import { put } from '../kit/stage/thumbnail';
import type { DinoSprite } from './art';
import { POSES } from './creature-art';
import { EGG, GROUNDED, shapeOf } from './obstacles';
import type { DinoTuning } from './tuning';
import { GROUND_LIP, STRIP } from './valley-art';

export { dinoArt as art } from './art';

const NAMES = { cactus: 'Cactus', boulder: 'Boulder', crystal: 'Crystal', bones: 'Bones' };

/** A box that stands where the dino's feet are. */
function onFeet(pose: Sprite, width: number, height: number): Extent {
  return { width, height, down: pose.height * 0.46 - height / 2 };
}

const cast: Cast<DinoTuning, DinoSprite> = (tuning, art) => {
  const { playerSize, duckHeight, forgiveness } = tuning;
  const [sky, earth] = [art['day-sky'], art['day-earth']];
  const night: Placing = { tint: [tuning.nightColor, 0.6] };
  const ducking: Placing = {
    box: onFeet(art.duckA, playerSize * 1.25, (duckHeight || playerSize) * 1.1),
    fit: 'stretch',
  };
  const obstacles = GROUNDED.map((kind): Member => {
    const { width, height } = shapeOf(tuning, kind);
    return {
      id: kind,
      name: NAMES[kind],
      role: 'enemy',
      sprites: [kind],
      box: { width: width + 8, height: height + 4 },
      hitBox: { width, height },
      fit: 'tile',
    };
  });
  const valley = [sky, art['day-peaks'], art['day-cliffs']].map((strip) =>
    put(strip, strip.width / 2, sky.height - strip.height / 2),
  );
  const { width, height } = shapeOf(tuning, 'skimmer');
  return [
    {
      id: 'dino',
      name: 'Dino',
      role: 'player',
      sprites: POSES,
      box: onFeet(art.stepA, playerSize * 1.2, playerSize * 1.2),
      hitBox: onFeet(art.stepA, playerSize - 2 * forgiveness, playerSize - forgiveness),
      fit: 'stand',
      poses: { duckA: ducking, duckB: ducking, dazed: HURT },
    },
    ...obstacles,
    tuning.flyerChance + tuning.flockChance > 0 && {
      id: 'flyer',
      name: 'Pterosaur',
      role: 'enemy',
      sprites: ['wingsUp', 'wingsDown'],
      box: { width: width * 1.2, height: width * 0.8 },
      hitBox: { width, height },
    },
    tuning.eggChance > 0 && {
      id: 'egg',
      name: 'Egg',
      role: 'pickup',
      sprites: ['egg'],
      hitBox: EGG,
    },
    {
      id: 'ground',
      name: 'Ground',
      role: 'other',
      sprites: ['day-earth', 'night-earth'],
      hides: ['day-ferns', 'night-ferns'],
      box: { width: STRIP, height: earth.height - GROUND_LIP, down: GROUND_LIP / 2 },
      fit: 'tile',
      under: `<rect width="100%" height="100%" fill="${tuning.rockColor}"/>`,
      poses: { 'night-earth': night },
      stock: sprite(earth.height * 2, earth.height, earth.svg),
    },
    {
      id: 'background',
      name: 'Background',
      role: 'background',
      sprites: ['day-sky', 'night-sky'],
      hides: ['peaks', 'cliffs', 'ferns'].flatMap((strip) => [`day-${strip}`, `night-${strip}`]),
      poses: { 'night-sky': night },
      stock: sprite(sky.width, sky.height, valley.join('')),
    },
  ];
};

export default cast;
