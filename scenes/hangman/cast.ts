import { HURT, square, type Cast } from '../kit/look/cast';
import { sprite } from '../kit/stage/art';
import { BALLOONS, park } from './art';
import { FIELD, PANEL_Y } from './layout';
import type { HangmanTuning } from './tuning';

export { hangmanArt as art } from './art';

const cast: Cast<HangmanTuning> = (tuning) => [
  {
    id: 'bear',
    name: 'Bear',
    role: 'player',
    sprites: ['calm', 'blink', 'worried', 'glad', 'soaked'],
    box: square(96),
    poses: { soaked: { ...HURT, box: square(80, -8) } },
  },
  { id: 'balloon', name: 'Balloon', role: 'pickup', sprites: [...BALLOONS, 'scrap'], fit: 'stand' },
  {
    id: 'background',
    name: 'Background',
    role: 'background',
    sprites: ['park'],
    hides: ['cloud'],
    over: `<path d="M0 ${PANEL_Y}h${FIELD.width}V${FIELD.height}H0z" fill="${tuning.panelColor}" opacity=".85"/>`,
    stock: sprite(FIELD.width, PANEL_Y, park(tuning)),
  },
];

export default cast;
