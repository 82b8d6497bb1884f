import { directionActions } from '../kit/contract/controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import thumbnail from './thumbnail.svg';

const classic: ModeEntry = {
  summary: 'Slide and join tiles.',
  objective:
    'Slide the tray so that equal tiles join. Make 2048, then keep going until nothing can move. A run with an undo is not ranked.',
  controls: {
    actions: [
      ...directionActions('Slide'),
      { id: 'undo', label: 'Undo', keys: ['KeyU', 'Backspace'], pad: 'x' },
      { id: 'read', label: 'Read the tray to a screen reader', keys: ['KeyB'], pad: 'y' },
    ],
    touch: [
      { gesture: 'Swipe', does: 'Slide' },
      { gesture: 'Undo button', does: 'Take a move back' },
    ],
    buttons: [{ action: 'undo', icon: 'undo' }],
    optionalPad: true,
  },
  prompt: { keys: 'Press a direction to slide', touch: 'Swipe to slide' },
  tieBreak: { label: 'Moves', unit: 'count', better: 'lower' },
  turnBased: true,
};

const game: GameEntry = {
  id: '2048',
  title: '2048',
  description: 'Slide and merge jellies up to 2048.',
  category: 'Brain & Memory',
  difficulty: 'Medium',
  players: 'Single',
  thumbnail,
  tags: ['numbers', 'merge', 'puzzle', 'relaxed', 'tiles'],
  rating: 4.7,
  plays: 231_000,
  featured: true,
  engine: 'React',
  estimatedTime: '5-20 min',
  status: 'coming-soon',
  rulesVersion: 1,
  modes: { classic },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
