import { directionActions } from '../kit/contract/controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import thumbnail from './thumbnail.svg';

const classic: ModeEntry = {
  objective: 'Eat fruit to grow longer. Keep clear of the hedge and of your own tail.',
  controls: {
    actions: directionActions('Steer'),
    touch: [{ gesture: 'Swipe', does: 'Steer' }],
    optionalPad: true,
  },
  prompt: { keys: 'Press a direction to set off', touch: 'Swipe to set off' },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
};

const game: GameEntry = {
  id: 'snake',
  title: 'Snake',
  description: 'Every bite makes you longer, and the garden smaller.',
  category: 'Arcade & Action',
  difficulty: 'Medium',
  players: 'Single',
  thumbnail,
  tags: ['classic', 'reflex', 'grid', 'endless'],
  rating: 4.6,
  plays: 284_000,
  featured: true,
  engine: 'React',
  estimatedTime: '2-5 min',
  status: 'released',
  rulesVersion: 1,
  modes: { classic },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
