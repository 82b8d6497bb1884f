import { melody, WIN_JINGLE, type Sounds } from '../kit/stage/sound';
import type { SnakeCue } from './scene';

export type SnakeSound = SnakeCue['type'];

export const sounds: Sounds<SnakeSound> = {
  turn: [{ wave: 'triangle', hz: 260, toHz: 330, length: 0.05, volume: 0.45 }],
  eat: [
    { wave: 'noise', hz: 500, length: 0.04, volume: 0.4 },
    { wave: 'sine', hz: 520, toHz: 880, length: 0.14, at: 0.02 },
  ],
  crash: [
    { wave: 'noise', hz: 140, length: 0.18 },
    { wave: 'triangle', hz: 300, toHz: 70, length: 0.55, at: 0.05 },
  ],
  ripe: melody('sine', [988, 1319], 0.07),
  bonus: melody('triangle', [784, 1047, 1319, 1568], 0.05),
  fade: [{ wave: 'sine', hz: 660, toHz: 330, length: 0.2, volume: 0.4 }],
  ready: melody('triangle', [392, 523], 0.1),
  win: WIN_JINGLE,
};
