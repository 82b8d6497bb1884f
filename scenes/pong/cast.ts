import { HURT, marking, square, type Cast, type Member } from '../kit/look/cast';
import { FAR_BANK, NEAR_BANK } from './layout';
import type { PongTuning } from './tuning';

export { pongArt as art } from './art';

const SIDES = [
  { side: 'left', role: 'player', skater: 'Left player', paddle: 'Left paddle' },
  { side: 'right', role: 'enemy', skater: 'Right player', paddle: 'Right paddle' },
] as const;

const cast: Cast<PongTuning> = (tuning) => {
  const { fieldWidth: width, fieldHeight: height, ballSize } = tuning;
  const bottom = FAR_BANK + height;
  const banks = `<path d="M0 0h${width}v${FAR_BANK}H0zM0 ${bottom}h${width}v${NEAR_BANK}H0z" opacity=".45"/>`;
  return [
    ...SIDES.map(({ side, role, skater }): Member => ({
      id: `${side}-player`,
      name: skater,
      role,
      sprites: ['ready', 'strike', 'cheer', 'glum'].map((mood) => `${side}-${mood}`),
      box: { width: 42, height: 56 },
      poses: { [`${side}-glum`]: HURT },
    })),
    {
      id: 'ball',
      name: 'Ball',
      role: 'pickup',
      sprites: ['ball'],
      box: square(ballSize * 2),
      hitBox: square(ballSize),
    },
    ...SIDES.map(({ side, paddle }): Member => ({
      id: `${side}-paddle`,
      name: paddle,
      role: 'other',
      sprites: [`${side}-paddle`],
      hitBox: { width: tuning.paddleThickness, height: tuning.paddleLength },
      fit: 'tile',
      plate: tuning[`${side}Color`],
    })),
    {
      id: 'background',
      name: 'Background',
      role: 'background',
      sprites: ['pond'],
      hides: ['fish'],
      over:
        banks +
        marking(`M0 ${FAR_BANK}h${width}M0 ${bottom}h${width}`, 2) +
        marking(`M${width / 2} ${FAR_BANK + 12}V${bottom}`, 2, '10 14'),
    },
  ];
};

export default cast;
