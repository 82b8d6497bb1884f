import { LOSE_JINGLE, melody, WIN_JINGLE, type Sounds } from '../kit/stage/sound';
import type { MemoryCue } from './scene';

export type MemorySound = MemoryCue['type'];

export const sounds: Sounds<MemorySound> = {
  move: [{ wave: 'triangle', hz: 540, length: 0.03, volume: 0.3 }],
  flip: [
    { wave: 'noise', hz: 1400, length: 0.04, volume: 0.3 },
    { wave: 'sine', hz: 380, toHz: 640, length: 0.08, volume: 0.6 },
  ],
  hide: [
    { wave: 'noise', hz: 1000, length: 0.05, volume: 0.3 },
    { wave: 'sine', hz: 480, toHz: 300, length: 0.08, volume: 0.5 },
  ],
  refuse: [{ wave: 'sine', hz: 150, length: 0.08, volume: 0.7 }],
  miss: [{ wave: 'triangle', hz: 290, toHz: 220, length: 0.2, at: 0.18, volume: 0.5 }],
  match: melody('sine', [659, 831, 988], 0.07),
  tick: [{ wave: 'square', hz: 1100, length: 0.03, volume: 0.4 }],
  clear: WIN_JINGLE,
  timeout: LOSE_JINGLE,
};
