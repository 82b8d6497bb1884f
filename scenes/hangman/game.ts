import { boardActions } from '../kit/contract/board-controls';
import type { ActionSpec } from '../kit/contract/controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import thumbnail from './thumbnail.svg';

const letters = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (id): ActionSpec => ({
  id,
  label: `Guess ${id}`,
  group: 'Guess a letter',
  keys: [`letter:${id.toLowerCase()}`],
}));

// The cursor serves gamepads and keyboards with no Latin letters. It gives up its letter keys.
const cursor = boardActions('Pick a letter').map((action) => ({
  ...action,
  keys: action.id === 'read' ? ['Digit1'] : action.keys.filter((key) => !key.startsWith('Key')),
}));

const classic: ModeEntry = {
  summary: 'Word after word.',
  objective:
    'Guess the word, letter by letter. Each wrong letter pops a balloon; solve word after word to build a streak.',
  controls: {
    actions: [...letters, ...cursor],
    axes: ['x', 'y'],
    touch: [{ gesture: 'Tap', does: 'Guess a letter' }],
  },
  options: [
    {
      id: 'difficulty',
      label: 'Difficulty, by word length',
      default: 'medium',
      appliesTo: (list) => !('deal' in list) || list.deal === 'sample',
      choices: [
        { value: 'easy', label: 'Easy (4–5 letters)' },
        { value: 'medium', label: 'Medium (6–7 letters)' },
        { value: 'hard', label: 'Hard (8+ letters)' },
      ],
    },
  ],
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
  turnBased: true,
};

const game: GameEntry = {
  id: 'hangman',
  title: 'Hangman',
  description: 'Guess the word and keep the bear dry.',
  category: 'Brain & Memory',
  difficulty: 'Easy',
  players: 'Single',
  thumbnail,
  tags: ['words', 'spelling', 'guessing', 'classic', 'easy'],
  rating: 3.9,
  plays: 64_000,
  featured: false,
  engine: 'React',
  estimatedTime: '2-8 min',
  status: 'coming-soon',
  rulesVersion: 1,
  modes: { classic },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
