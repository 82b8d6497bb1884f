import { LOSE_JINGLE, melody, WIN_JINGLE, type Sounds } from '../kit/stage/sound';

export type PongSound = 'serve' | 'bank' | 'hit' | 'curl' | 'scored' | 'conceded' | 'win' | 'loss';

export const sounds: Sounds<PongSound> = {
  serve: [{ wave: 'sine', hz: 700, toHz: 1000, length: 0.12, volume: 0.6 }],
  bank: [
    { wave: 'noise', hz: 300, length: 0.07, volume: 0.4 },
    { wave: 'sine', hz: 170, length: 0.07, volume: 0.7 },
  ],
  hit: [
    { wave: 'triangle', hz: 392, toHz: 350, length: 0.1 },
    { wave: 'noise', hz: 1400, length: 0.03, volume: 0.35 },
  ],
  curl: [{ wave: 'sine', hz: 500, toHz: 1300, length: 0.25, volume: 0.45 }],
  scored: melody('triangle', [659, 880, 1175], 0.07),
  conceded: melody('triangle', [311, 233], 0.11),
  win: WIN_JINGLE,
  loss: LOSE_JINGLE,
};
