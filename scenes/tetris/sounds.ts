import { LOSE_JINGLE, melody, WIN_JINGLE, type Sounds } from '../kit/stage/sound';
import type { TetrisCue } from './scene';

export type TetrisSound = TetrisCue['type'] | 'clear' | 'flourish';

export const sounds: Sounds<TetrisSound> = {
  shift: [{ wave: 'triangle', hz: 420, length: 0.03, volume: 0.35 }],
  soft: [{ wave: 'triangle', hz: 250, length: 0.025, volume: 0.25 }],
  rotate: [{ wave: 'sine', hz: 520, toHz: 760, length: 0.06, volume: 0.5 }],
  refused: [{ wave: 'triangle', hz: 120, length: 0.05, volume: 0.45 }],
  hold: [{ wave: 'sine', hz: 700, toHz: 380, length: 0.12, volume: 0.6 }],
  drop: [
    { wave: 'noise', hz: 220, length: 0.06, volume: 0.5 },
    { wave: 'sine', hz: 170, toHz: 55, length: 0.14 },
  ],
  lock: [{ wave: 'triangle', hz: 880, toHz: 700, length: 0.04, volume: 0.4 }],
  clear: melody('sine', [587, 740, 880], 0.05),
  flourish: melody('triangle', [587, 740, 880, 1175, 1480], 0.05),
  level: WIN_JINGLE.map((note) => ({ ...note, at: (note.at ?? 0) + 0.25 })),
  finish: WIN_JINGLE,
  topOut: LOSE_JINGLE,
};
