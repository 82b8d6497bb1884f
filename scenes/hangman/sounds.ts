import { LOSE_JINGLE, melody, WIN_JINGLE, type Sounds } from '../kit/stage/sound';
import type { HangmanCue } from './scene';

export type HangmanSound = HangmanCue['type'];

export const sounds: Sounds<HangmanSound> = {
  move: [{ wave: 'sine', hz: 700, length: 0.03, volume: 0.3 }],
  hit: melody('sine', [587, 880], 0.06),
  miss: [
    { wave: 'noise', hz: 900, length: 0.07 },
    { wave: 'sine', hz: 420, toHz: 120, length: 0.16 },
  ],
  repeat: [{ wave: 'triangle', hz: 190, length: 0.07, volume: 0.6 }],
  deal: [{ wave: 'sine', hz: 260, toHz: 620, length: 0.3, volume: 0.5 }],
  solve: WIN_JINGLE,
  fall: [
    { wave: 'sine', hz: 900, toHz: 300, length: 0.35, volume: 0.5 },
    { wave: 'noise', hz: 380, length: 0.4, at: 0.35 },
    ...LOSE_JINGLE.map((note) => ({ ...note, at: (note.at ?? 0) + 0.7 })),
  ],
};
