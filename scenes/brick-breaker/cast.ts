import { HURT, marking, square, type Cast, type Member, type Placing } from '../kit/look/cast';
import { darker, repeat } from '../kit/stage/art';
import { CAPSULE, POWERS } from './layout';
import type { BrickTuning } from './tuning';

export { brickArt as art } from './art';

const POWER_NAMES = { multi: 'Multi-ball', wide: 'Wide paddle', laser: 'Laser' };
/** Each toughness, and the hits that are left. */
const TOUGH = ['2-2', '2-1', '3-3', '3-2', '3-1'];

const cast: Cast<BrickTuning> = (tuning) => {
  const { brickWidth: width, brickHeight: height, ballRadius } = tuning;
  const brick = {
    role: 'enemy',
    fit: 'tile',
    plate: '#00000066',
    hitBox: { width, height },
  } as const;
  const rows = Array.from({ length: tuning.rows }, (_, row) => row);
  /** A pip for each hit that is left, since the picture cannot crack. */
  const pips = (count: number): Placing => ({
    plate: darker(tuning.armourColor, 0.3),
    over: marking(
      repeat(count, (pip) => `M${width / 2 + (pip - (count - 1) / 2) * 8} ${height - 4}h.1`),
      5,
    ),
  });
  return [
    {
      id: 'paddle',
      name: 'Paddle',
      role: 'player',
      sprites: ['ready', 'happy', 'sad', 'readyWide', 'happyWide', 'sadWide', 'life'],
      hitBox: { width: tuning.paddleWidth, height: tuning.paddleHeight },
      fit: 'tile',
      plate: darker(tuning.paddleColor, 0.3),
      poses: { sad: HURT, sadWide: HURT },
    },
    {
      id: 'ball',
      name: 'Ball',
      role: 'player',
      sprites: ['ball', 'worriedBall'],
      box: square(ballRadius * 2.6),
      hitBox: square(ballRadius * 2),
    },
    {
      id: 'brick',
      name: 'Brick',
      sprites: rows.flatMap((row) => [`brick${row}`, `shard${row}`]),
      ...brick,
    },
    { id: 'accent-brick', name: 'Accent brick', sprites: ['brickAccent', 'shardAccent'], ...brick },
    {
      id: 'tough-brick',
      name: 'Tough brick',
      sprites: [...TOUGH.map((state) => `tough${state}`), 'shardTough'],
      poses: Object.fromEntries(TOUGH.map((state) => [`tough${state}`, pips(Number(state[2]))])),
      ...brick,
    },
    ...POWERS.map((power): Member => ({
      id: power,
      name: POWER_NAMES[power],
      role: 'pickup',
      sprites: [power],
      hitBox: CAPSULE,
    })),
    {
      id: 'background',
      name: 'Background',
      role: 'background',
      sprites: ['night'],
      hides: ['cloud'],
    },
  ];
};

export default cast;
