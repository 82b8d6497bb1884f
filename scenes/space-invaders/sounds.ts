import { LOSE_JINGLE, melody, WIN_JINGLE, type Sounds } from '../kit/stage/sound';
import type { InvadersCue } from './scene';

export type InvadersSound = InvadersCue['type'] | 'step';

export const sounds: Sounds<InvadersSound> = {
  fire: [{ wave: 'square', hz: 1100, toHz: 380, length: 0.11, volume: 0.5 }],
  kill: [
    { wave: 'sine', hz: 300, toHz: 900, length: 0.1 },
    { wave: 'noise', hz: 700, length: 0.07, volume: 0.4 },
  ],
  step: [{ wave: 'triangle', hz: 98, length: 0.09, volume: 0.55 }],
  drop: [{ wave: 'triangle', hz: 165, toHz: 70, length: 0.2 }],
  bomb: [{ wave: 'sine', hz: 620, toHz: 260, length: 0.2, volume: 0.35 }],
  chip: [{ wave: 'triangle', hz: 1700, toHz: 1300, length: 0.06, volume: 0.4 }],
  thud: [{ wave: 'noise', hz: 160, length: 0.08, volume: 0.3 }],
  saucer: melody('sine', [740, 932, 740, 932, 740, 932], 0.09),
  saucerHit: melody('square', [784, 988, 1319, 1568], 0.05),
  hit: [
    { wave: 'noise', hz: 260, toHz: 60, length: 0.6 },
    { wave: 'saw', hz: 220, toHz: 50, length: 0.5 },
  ],
  wave: melody('triangle', [392, 523, 659, 784], 0.08),
  landed: LOSE_JINGLE,
  win: WIN_JINGLE,
};
