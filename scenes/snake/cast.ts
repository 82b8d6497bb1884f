import { HURT, marking, square, type Cast } from '../kit/look/cast';
import { darker, sprite } from '../kit/stage/art';
import { put } from '../kit/stage/thumbnail';
import type { SnakeSprite } from './art';
import { FIELD, HEDGE, LAWN } from './layout';
import type { SnakeTuning } from './tuning';

export { snakeArt as art } from './art';

const cast: Cast<SnakeTuning, SnakeSprite> = ({ gridSize, stoneColor }, art) => {
  const cell = LAWN / gridSize;
  const hitBox = square(cell);
  const lawn = `M${HEDGE} ${HEDGE}h${LAWN}v${LAWN}H${HEDGE}z`;
  const segment = [art.rim, art.coil, art.spot].map((part) => put(part, cell / 2, cell / 2));
  return [
    {
      id: 'head',
      name: 'Head',
      role: 'player',
      sprites: ['calm', 'blink', 'gape', 'dazed'],
      box: square(cell * 1.5),
      hitBox,
      poses: { dazed: HURT },
    },
    {
      id: 'body',
      name: 'Body',
      role: 'player',
      sprites: ['coil'],
      hitBox,
      stock: sprite(cell, cell, segment.join('')),
    },
    {
      id: 'fruit',
      name: 'Fruit',
      role: 'pickup',
      sprites: ['fruit', 'juice'],
      box: square(cell * 1.25),
      hitBox,
      poses: { juice: { box: undefined } },
    },
    { id: 'bonus', name: 'Bonus fruit', role: 'pickup', sprites: ['starFruit'], hitBox },
    {
      id: 'stone',
      name: 'Stone',
      role: 'enemy',
      sprites: ['stone', 'mossyStone'],
      box: hitBox,
      hitBox,
      fit: 'cover',
      radius: 4,
      plate: darker(stoneColor, 0.45),
    },
    {
      id: 'background',
      name: 'Background',
      role: 'background',
      sprites: ['garden'],
      hides: ['firefly'],
      over: `<path d="M0 0h${FIELD.width}v${FIELD.height}H0z${lawn}" fill-rule="evenodd" opacity=".5"/>${marking(lawn, 2)}`,
    },
  ];
};

export default cast;
