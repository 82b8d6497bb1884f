import { LOSE_JINGLE, WIN_JINGLE, type Sounds } from '../kit/stage/sound';

export type MergeSound = 'slide' | 'join' | 'blocked' | 'undo' | 'goal' | 'stuck';

export const sounds: Sounds<MergeSound> = {
  slide: [{ wave: 'sine', hz: 190, toHz: 260, length: 0.07, volume: 0.5 }],
  join: [
    { wave: 'sine', hz: 260, toHz: 440, length: 0.1, at: 0.04 },
    { wave: 'triangle', hz: 660, length: 0.14, at: 0.09, volume: 0.4 },
  ],
  blocked: [{ wave: 'triangle', hz: 130, toHz: 90, length: 0.09, volume: 0.6 }],
  undo: [{ wave: 'sine', hz: 620, toHz: 240, length: 0.16, volume: 0.7 }],
  goal: WIN_JINGLE,
  stuck: LOSE_JINGLE,
};
