import { LOSE_JINGLE, melody, WIN_JINGLE, type Sounds } from '../kit/stage/sound';

export type BeachSound = 'move' | 'place' | 'refuse' | 'wash' | 'win' | 'lose' | 'draw';

export const sounds: Sounds<BeachSound> = {
  move: [{ wave: 'sine', hz: 620, length: 0.035, volume: 0.35 }],
  place: [
    { wave: 'noise', hz: 320, length: 0.06, volume: 0.35 },
    { wave: 'sine', hz: 300, toHz: 620, length: 0.13 },
  ],
  refuse: [{ wave: 'triangle', hz: 170, toHz: 130, length: 0.12, volume: 0.7 }],
  wash: [{ wave: 'noise', hz: 900, toHz: 300, length: 0.7, volume: 0.35 }],
  win: WIN_JINGLE,
  lose: LOSE_JINGLE,
  draw: melody('triangle', [440, 392, 440], 0.13),
};
