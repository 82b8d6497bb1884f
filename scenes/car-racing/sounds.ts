import { melody, type Sounds } from '../kit/stage/sound';
import type { CarCue } from './scene';

export type CarSound = CarCue['type'];

export const sounds: Sounds<CarSound> = {
  steer: [
    { wave: 'noise', hz: 420, toHz: 900, length: 0.11, volume: 0.35 },
    { wave: 'triangle', hz: 210, toHz: 290, length: 0.1, volume: 0.6 },
  ],
  kerb: melody('square', [98, 92, 98], 0.03),
  throttle: [{ wave: 'saw', hz: 80, toHz: 210, length: 0.55 }],
  brake: [{ wave: 'buzz', hz: 1250, toHz: 900, length: 0.25, volume: 0.35 }],
  faster: melody('saw', [147, 196, 262], 0.09),
  fuel: melody('sine', [330, 415, 523, 659], 0.05),
  low: melody('square', [880, 660, 880, 660], 0.12),
  empty: melody('saw', [110, 82, 92, 62, 49], 0.16),
  nearMiss: [
    { wave: 'square', hz: 440, toHz: 370, length: 0.22, volume: 0.5 },
    { wave: 'square', hz: 554, toHz: 466, length: 0.22, volume: 0.5 },
    { wave: 'sine', hz: 1319, length: 0.15, at: 0.1, volume: 0.6 },
  ],
  bump: [{ wave: 'square', hz: 150, toHz: 420, length: 0.14 }],
  crash: [
    { wave: 'noise', hz: 300, toHz: 90, length: 0.55 },
    { wave: 'square', hz: 120, toHz: 45, length: 0.3 },
    { wave: 'triangle', hz: 1760, length: 0.2, at: 0.28, volume: 0.3 },
  ],
};
