import { HURT, marking, square, type Cast, type Member } from '../kit/look/cast';
import { repeat } from '../kit/stage/art';
import { ROAD_PERIOD } from './art';
import { laneWidth } from './road';
import type { CarTuning } from './tuning';

export { carArt as art } from './art';

const TRAFFIC = ['Hatchback', 'Van', 'Pickup', 'Camper'];

const cast: Cast<CarTuning> = (tuning) => {
  const { carWidth, carHeight, lanes } = tuning;
  const car = {
    box: { width: carWidth * 1.4, height: carHeight * 1.1 },
    hitBox: { width: carWidth, height: carHeight },
  };
  const lines = repeat(lanes - 1, (lane) => `M${(lane + 1) * laneWidth(tuning)} 20V${ROAD_PERIOD}`);
  return [
    {
      id: 'car',
      name: 'Your car',
      role: 'player',
      sprites: ['keen', 'cheer', 'dazed'],
      hides: ['beam'],
      poses: { dazed: HURT },
      ...car,
    },
    ...TRAFFIC.map((name, model): Member => ({
      id: name.toLowerCase(),
      name,
      role: 'enemy',
      sprites: [`traffic${model}`],
      ...car,
    })),
    tuning.tank > 0 && {
      id: 'fuel',
      name: 'Fuel',
      role: 'pickup',
      sprites: ['can'],
      box: square(carWidth * 1.1),
      hitBox: square(carWidth),
    },
    {
      id: 'background',
      name: 'Road',
      role: 'background',
      sprites: ['road'],
      hides: ['tree', 'lamp', 'petal'],
      over: marking(lines, 4, '64 86'),
    },
  ];
};

export default cast;
