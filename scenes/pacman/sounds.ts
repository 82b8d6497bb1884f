import { melody, WIN_JINGLE, type Sounds } from '../kit/stage/sound';
import type { PacmanCue } from './cues';

export type PacmanSound = PacmanCue['type'];

export const sounds: Sounds<PacmanSound> = {
  steer: [{ wave: 'triangle', hz: 240, toHz: 300, length: 0.04, volume: 0.3 }],
  bump: [{ wave: 'sine', hz: 130, toHz: 80, length: 0.07, volume: 0.5 }],
  dot: [
    { wave: 'noise', hz: 900, length: 0.02, volume: 0.2 },
    { wave: 'sine', hz: 620, toHz: 760, length: 0.06, volume: 0.45 },
  ],
  lantern: [
    { wave: 'noise', hz: 300, toHz: 900, length: 0.2, volume: 0.4 },
    ...melody('sine', [392, 587, 784, 1175], 0.06),
  ],
  eatGhost: [{ wave: 'triangle', hz: 330, toHz: 1200, length: 0.25 }],
  ripe: melody('sine', [880, 1109], 0.08),
  fruit: melody('triangle', [659, 880, 1319], 0.06),
  extraLife: melody('square', [784, 988, 1175, 1568], 0.08),
  caught: [
    { wave: 'sine', hz: 1500, toHz: 2100, length: 0.1, volume: 0.6 },
    { wave: 'noise', hz: 120, length: 0.2 },
    { wave: 'triangle', hz: 340, toHz: 80, length: 0.6, at: 0.12 },
  ],
  ready: melody('triangle', [330, 392, 494], 0.14),
  cleared: WIN_JINGLE,
};
