import type { ActionSpec } from '../kit/contract/controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import deluxeThumbnail from './thumbnail.deluxe.svg';
import thumbnail from './thumbnail.svg';

const jump: ActionSpec = {
  id: 'jump',
  label: 'Jump',
  keys: ['Space', 'ArrowUp', 'KeyW'],
  pad: 'a',
};

const classic: ModeEntry = {
  summary: 'Just jump.',
  objective: 'Jump over everything in your way. The longer you last, the faster you run.',
  controls: { actions: [jump], touch: [{ gesture: 'Tap anywhere', does: 'Jump' }] },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'higher' },
};

const deluxe: ModeEntry = {
  ...classic,
  summary: 'Jump, and duck under pterosaurs.',
  thumbnail: deluxeThumbnail,
  objective:
    'Run through day and night. Hold the jump to go higher, duck under pterosaurs, and duck in the air to drop fast.',
  controls: {
    actions: [
      jump,
      { id: 'duck', label: 'Duck', keys: ['ArrowDown', 'KeyS'], pad: 'down', mouse: 'right' },
    ],
    touch: [
      { gesture: 'Tap or hold anywhere', does: 'Hop or jump' },
      { gesture: 'Hold the button', does: 'Duck, or drop fast' },
    ],
    buttons: [{ action: 'duck', icon: 'down' }],
  },
};

const game: GameEntry = {
  id: 'dino-runner',
  title: 'Dino Runner',
  description: 'Leap your way across a volcanic valley.',
  category: 'Arcade & Action',
  difficulty: 'Easy',
  players: 'Single',
  thumbnail,
  tags: ['runner', 'one-tap', 'endless', 'jumping', 'arcade', 'easy', 'dinosaur'],
  rating: 4.2,
  plays: 198_000,
  featured: false,
  engine: 'React',
  estimatedTime: '1-4 min',
  status: 'released',
  rulesVersion: 1,
  modes: { classic, deluxe },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
