// What a variant may give pictures of its own. Links hold each `id`, so never change one.
import { HURT, square, type Cast } from '../../../scenes/kit/look/cast';
import type { Tuning } from './tuning';

export { art } from './art';

const cast: Cast<Tuning> = () => [
  {
    id: 'pot',
    name: 'Pot',
    role: 'player',
    sprites: ['pot', 'sadPot'],
    hitBox: { width: 76, height: 60 },
    poses: { sadPot: HURT },
  },
  { id: 'star', name: 'Star', role: 'pickup', sprites: ['star', 'spark'], hitBox: square(30) },
  { id: 'background', name: 'Background', role: 'background', sprites: ['sky'] },
];

export default cast;
