import { melody, WIN_JINGLE, type Sounds } from '../kit/stage/sound';
import type { FlappyCue } from './scene';

export type FlappySound = FlappyCue['type'];

export const sounds: Sounds<FlappySound> = {
  flap: [
    { wave: 'sine', hz: 330, toHz: 560, length: 0.09, volume: 0.7 },
    { wave: 'noise', hz: 500, length: 0.06, volume: 0.2 },
  ],
  pass: melody('triangle', [784, 1175], 0.06),
  fish: melody('sine', [880, 1109, 1480], 0.045),
  bubble: [{ wave: 'sine', hz: 260, toHz: 980, length: 0.28 }],
  pop: [{ wave: 'square', hz: 900, toHz: 200, length: 0.1 }],
  medal: WIN_JINGLE,
  crash: [
    { wave: 'square', hz: 196, length: 0.25 },
    { wave: 'triangle', hz: 541, length: 0.35, volume: 0.6 },
    { wave: 'sine', hz: 800, toHz: 180, length: 0.5, at: 0.3, volume: 0.6 },
  ],
  splash: [
    { wave: 'noise', hz: 700, toHz: 200, length: 0.45 },
    { wave: 'sine', hz: 140, toHz: 420, length: 0.16 },
  ],
};
