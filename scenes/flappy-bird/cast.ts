import { HURT, square, type Cast } from '../kit/look/cast';
import { darker, sprite } from '../kit/stage/art';
import { put } from '../kit/stage/thumbnail';
import type { FlappySprite } from './art';
import { PICK_UP_SIZE } from './flight';
import { HORIZON } from './harbour-art';
import type { FlappyTuning } from './tuning';

export { flappyArt as art } from './art';

const cast: Cast<FlappyTuning, FlappySprite> = (tuning, art) => {
  const { fieldWidth: width, fieldHeight: height, birdSize, pipeWidth } = tuning;
  const pipe = { width: pipeWidth, height };
  const harbour = [
    put(art.sky, width / 2, height / 2),
    put(art.cloud, 130, height * 0.3),
    put(art.islands, art.islands.width / 2, height - HORIZON - 69),
    put(art.swell, art.swell.width / 2, height - 21),
  ];
  return [
    {
      id: 'bird',
      name: 'Bird',
      role: 'player',
      sprites: ['glide', 'wingUp', 'wingDown', 'dive', 'dazed', 'feather'],
      box: square(birdSize * 1.4),
      hitBox: square(birdSize),
      poses: { dazed: HURT, feather: { box: undefined } },
    },
    {
      id: 'pipe',
      name: 'Pipe',
      role: 'enemy',
      sprites: ['pipe'],
      box: pipe,
      hitBox: pipe,
      fit: 'tile',
      plate: darker(tuning.pipeColor, 0.45),
    },
    tuning.fishChance > 0 && {
      id: 'fish',
      name: 'Fish',
      role: 'pickup',
      sprites: ['fish'],
      box: square(38),
      hitBox: square(PICK_UP_SIZE),
    },
    tuning.bubbleChance > 0 && {
      id: 'bubble',
      name: 'Bubble',
      role: 'pickup',
      sprites: ['bubble'],
      // It is shown at two thirds of its size.
      hitBox: square(PICK_UP_SIZE * 1.5),
    },
    {
      id: 'background',
      name: 'Background',
      role: 'background',
      sprites: ['sky'],
      hides: ['cloud', 'islands', 'swell', 'surf'],
      stock: sprite(width, height, harbour.join('')),
    },
  ];
};

export default cast;
