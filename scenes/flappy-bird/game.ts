import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import deluxeThumbnail from './thumbnail.deluxe.svg';
import thumbnail from './thumbnail.svg';

const classic: ModeEntry = {
  summary: 'Endless pipes.',
  objective: 'Flap through the gaps and stay out of the sea. Every pipe you pass scores.',
  controls: {
    actions: [{ id: 'flap', label: 'Flap', keys: ['Space', 'ArrowUp', 'KeyW'], pad: 'a' }],
    touch: [{ gesture: 'Tap anywhere', does: 'Flap' }],
  },
  prompt: { keys: 'Flap to take off', touch: 'Tap to take off' },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'higher' },
};

const deluxe: ModeEntry = {
  ...classic,
  summary: 'Moving gaps, fish and medals.',
  thumbnail: deluxeThumbnail,
  objective:
    'The gaps move and narrow. Catch fish for points and a bubble to survive one pipe, and fly for gold.',
};

const game: GameEntry = {
  id: 'flappy-bird',
  title: 'Flappy Bird',
  description: 'One puffin and a harbour full of pipes.',
  category: 'Arcade & Action',
  difficulty: 'Hard',
  players: 'Single',
  thumbnail,
  tags: ['one-tap', 'timing', 'endless', 'flying', 'arcade'],
  rating: 4.4,
  plays: 268_000,
  featured: true,
  engine: 'React',
  estimatedTime: '15-60 s',
  status: 'released',
  rulesVersion: 1,
  modes: { classic, deluxe },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
