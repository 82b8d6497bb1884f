import { directionActions } from '../kit/contract/controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import deluxeThumbnail from './thumbnail.deluxe.svg';
import thumbnail from './thumbnail.svg';

const classic: ModeEntry = {
  summary: 'One garden, one speed.',
  objective: 'Eat fruit to grow longer. Keep clear of the hedge and of your own tail.',
  controls: {
    actions: directionActions('Steer'),
    touch: [{ gesture: 'Swipe', does: 'Steer' }],
    optionalPad: true,
  },
  prompt: { keys: 'Press a direction to set off', touch: 'Swipe to set off' },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
};

const deluxe: ModeEntry = {
  ...classic,
  summary: 'Gardens, stones and rising speed.',
  thumbnail: deluxeThumbnail,
  objective:
    'Eat your way through the gardens, ever faster. Avoid the stones, slip through open edges, and catch the star fruit before it fades.',
};

const game: GameEntry = {
  id: 'snake',
  title: 'Snake',
  description: 'Eat, grow and stay out of your own way.',
  category: 'Arcade & Action',
  difficulty: 'Medium',
  players: 'Single',
  thumbnail,
  tags: ['classic', 'reflex', 'grid', 'endless', 'arcade', 'levels'],
  rating: 4.6,
  plays: 284_000,
  featured: true,
  engine: 'React',
  estimatedTime: '1-3 min',
  status: 'released',
  rulesVersion: 1,
  modes: { classic, deluxe },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
