import { HURT, marking, square, type Cast, type Member } from '../kit/look/cast';
import { POSES } from './alien-art';
import { BOMB, BULLET, GROUND, landingLine, SAUCER, SHIP_CORE, SHIP_HEIGHT } from './layout';
import type { InvadersTuning } from './tuning';

export { invadersArt as art } from './art';

const ALIENS = [
  ['front-alien', 'Front alien'],
  ['middle-alien', 'Middle alien'],
  ['back-alien', 'Back alien'],
] as const;

const cast: Cast<InvadersTuning> = (tuning) => {
  const { fieldWidth: width, fieldHeight: height, shipWidth, alienSize } = tuning;
  const aliens = ALIENS.map(([id, name], rank): Member => ({
    id,
    name,
    role: 'enemy',
    sprites: [...POSES, 'goo'].map((pose) => pose + rank),
    hitBox: square(alienSize),
    poses: { [`popped${rank}`]: { tint: ['#ffffff', 0.6] } },
  }));
  return [
    {
      id: 'ship',
      name: 'Ship',
      role: 'player',
      sprites: ['ready', 'firing', 'cheering', 'wrecked'],
      hitBox: { width: shipWidth * SHIP_CORE, height: SHIP_HEIGHT, down: 3 },
      poses: { wrecked: HURT },
    },
    ...aliens,
    tuning.saucerInterval > 0 && {
      id: 'saucer',
      name: 'Saucer',
      role: 'enemy',
      sprites: ['saucer'],
      hitBox: { width: SAUCER.width, height: SAUCER.height, down: 3 },
    },
    { id: 'shot', name: 'Shot', role: 'other', sprites: ['bullet'], hitBox: BULLET },
    tuning.bombInterval > 0 && {
      id: 'bomb',
      name: 'Bomb',
      role: 'other',
      sprites: ['bomb'],
      box: square(19),
      hitBox: BOMB,
    },
    tuning.shields > 0 && {
      id: 'shield',
      name: 'Shield',
      role: 'other',
      sprites: ['crystal'],
      fit: 'cover',
      plate: tuning.shieldColor,
    },
    {
      id: 'background',
      name: 'Background',
      role: 'background',
      sprites: ['moon'],
      hides: ['star'],
      over: `<path d="M0 ${height - GROUND}h${width}v${GROUND}H0z" opacity=".3"/>${marking(`M0 ${landingLine(tuning)}H${width}`, 1.5, '6 9')}`,
    },
  ];
};

export default cast;
