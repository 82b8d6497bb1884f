import { HURT, square, type Cast, type Member } from '../kit/look/cast';
import { darker, sprite } from '../kit/stage/art';
import { gridOf } from './layout';
import { KINDS } from './pieces';
import { nightTown, scaffold } from './scenery';
import type { TetrisTuning } from './tuning';

export { tetrisArt as art } from './art';

const cast: Cast<TetrisTuning> = (tuning) => {
  const { cell } = gridOf(tuning);
  const blocks = KINDS.map((kind): Member => ({
    id: `block-${kind.toLowerCase()}`,
    name: `${kind} block`,
    role: 'other',
    sprites: [`tile${kind}`],
    box: square(cell - 1),
    hitBox: square(cell),
    fit: 'cover',
    radius: cell / 7,
    plate: darker(tuning[`color${kind}`], 0.4),
  }));
  return [
    ...blocks,
    {
      id: 'owl',
      name: 'Owl',
      role: 'player',
      sprites: ['watching', 'blinking', 'cheering', 'worried', 'dazed'],
      box: square(100, 5),
      fit: 'stand',
      poses: { dazed: HURT },
    },
    {
      id: 'background',
      name: 'Background',
      role: 'background',
      sprites: ['site'],
      over: scaffold(tuning, 0.7),
      stock: sprite(640, 400, nightTown(tuning.skyColor, 640, 400)),
    },
  ];
};

export default cast;
