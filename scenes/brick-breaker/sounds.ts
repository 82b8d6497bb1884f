import { LOSE_JINGLE, WIN_JINGLE, type Sounds } from '../kit/stage/sound';

export type BrickSound = 'launch' | 'paddle' | 'wall' | 'brick' | 'drop' | 'win';

export const sounds: Sounds<BrickSound> = {
  launch: [{ wave: 'triangle', hz: 300, toHz: 700, length: 0.14 }],
  paddle: [{ wave: 'sine', hz: 220, toHz: 330, length: 0.11 }],
  wall: [{ wave: 'triangle', hz: 190, length: 0.05, volume: 0.6 }],
  brick: [
    { wave: 'square', hz: 523, length: 0.1, volume: 0.7 },
    { wave: 'noise', hz: 900, length: 0.05, volume: 0.4 },
  ],
  drop: LOSE_JINGLE,
  win: WIN_JINGLE,
};
