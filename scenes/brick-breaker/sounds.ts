import { LOSE_JINGLE, melody, WIN_JINGLE, type Sounds } from '../kit/stage/sound';
import type { BrickCue } from './scene';

export type BrickSound = BrickCue['type'] | 'loss';

export const sounds: Sounds<BrickSound> = {
  launch: [{ wave: 'triangle', hz: 300, toHz: 700, length: 0.14 }],
  paddle: [{ wave: 'sine', hz: 220, toHz: 330, length: 0.11 }],
  wall: [{ wave: 'triangle', hz: 190, length: 0.05, volume: 0.6 }],
  brick: [
    { wave: 'square', hz: 523, length: 0.1, volume: 0.7 },
    { wave: 'noise', hz: 900, length: 0.05, volume: 0.4 },
  ],
  dent: [
    { wave: 'triangle', hz: 1250, length: 0.14, volume: 0.6 },
    { wave: 'sine', hz: 1870, length: 0.08, volume: 0.4 },
  ],
  laser: [{ wave: 'saw', hz: 1400, toHz: 500, length: 0.09, volume: 0.4 }],
  power: melody('sine', [587, 784, 1175], 0.05),
  level: melody('triangle', [523, 659, 784, 1047], 0.09),
  drop: [{ wave: 'sine', hz: 330, toHz: 90, length: 0.3 }],
  loss: LOSE_JINGLE,
  win: WIN_JINGLE,
};
