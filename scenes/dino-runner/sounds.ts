import { melody, type Sounds } from '../kit/stage/sound';
import type { DinoCue } from './scene';

export type DinoSound = DinoCue['type'];

export const sounds: Sounds<DinoSound> = {
  jump: [{ wave: 'square', hz: 240, toHz: 620, length: 0.15, volume: 0.7 }],
  land: [{ wave: 'sine', hz: 130, toHz: 70, length: 0.08, volume: 0.7 }],
  duck: [{ wave: 'noise', hz: 600, toHz: 250, length: 0.12, volume: 0.4 }],
  faster: melody('triangle', [587, 740, 880], 0.06),
  dusk: melody('sine', [659, 523, 440, 330], 0.16),
  dawn: melody('sine', [392, 494, 587, 784], 0.13),
  egg: melody('sine', [784, 1175], 0.07),
  crash: [
    { wave: 'noise', hz: 220, length: 0.2 },
    { wave: 'saw', hz: 260, toHz: 70, length: 0.5, at: 0.06 },
  ],
};
