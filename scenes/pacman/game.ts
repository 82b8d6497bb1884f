import { directionActions } from '../kit/contract/controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import deluxeThumbnail from './thumbnail.deluxe.svg';
import thumbnail from './thumbnail.svg';

const classic: ModeEntry = {
  summary: 'No ghosts: race the clock.',
  objective:
    'Eat every dot in the cellar, as fast as you can. Steer early: a turn waits for the next opening.',
  controls: {
    actions: directionActions('Run'),
    touch: [{ gesture: 'Swipe', does: 'Run' }],
    optionalPad: true,
  },
  prompt: { keys: 'Press a direction to run', touch: 'Swipe to run', high: true },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
};

const deluxe: ModeEntry = {
  ...classic,
  summary: 'Four ghosts hunt you.',
  thumbnail: deluxeThumbnail,
  objective:
    'Eat every dot while four ghosts hunt you, each in its own way. Take a lantern and, for a moment, you hunt them.',
};

const game: GameEntry = {
  id: 'pacman',
  title: 'Pacman',
  description: 'Clear the cellar of every last crumb.',
  category: 'Arcade & Action',
  difficulty: 'Hard',
  players: 'Single',
  thumbnail,
  tags: ['maze', 'classic', 'dots', 'chase', 'ghosts', 'arcade', 'pac-man', 'pac man', 'levels'],
  rating: 4.8,
  plays: 312_000,
  featured: true,
  engine: 'React',
  estimatedTime: '1-5 min',
  status: 'released',
  rulesVersion: 1,
  modes: { classic, deluxe },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
