import { boardActions } from '../kit/contract/board-controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import deluxeThumbnail from './thumbnail.deluxe.svg';
import thumbnail from './thumbnail.svg';

const classic: ModeEntry = {
  summary: 'Eight pairs, one clock.',
  objective: 'Turn two cards at a time and find every pair before the clock runs out.',
  controls: {
    actions: boardActions('Turn a card'),
    axes: ['x', 'y'],
    touch: [{ gesture: 'Tap', does: 'Turn a card' }],
  },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
  turnBased: true,
};

const deluxe: ModeEntry = {
  ...classic,
  summary: 'Bigger tables, or two players.',
  thumbnail: deluxeThumbnail,
  objective:
    'Find every pair on a bigger table. Pairs in a row earn a bonus; against a friend, a pair earns another turn.',
  twoPlayerObjective:
    'Take turns with your friend, and find the most pairs. A pair earns another turn.',
  options: [
    {
      id: 'board',
      label: 'Board',
      default: '6x4',
      // A deck of up to eight pairs lies the same on every board.
      appliesTo: (deck) => !('pairs' in deck) || deck.pairs.length === 0 || deck.pairs.length > 8,
      choices: [
        { value: '4x4', label: '4×4' },
        { value: '6x4', label: '6×4' },
        { value: '6x6', label: '6×6' },
      ],
    },
    {
      id: 'play',
      label: 'Play',
      default: 'timed',
      choices: [
        { value: 'timed', label: 'Timed' },
        { value: 'untimed', label: 'No clock' },
        { value: 'friend', label: 'Two players', twoPlayer: true },
      ],
    },
  ],
};

const game: GameEntry = {
  id: 'memory-cards',
  title: 'Memory Cards',
  description: 'Pair up the snacks against the clock.',
  category: 'Brain & Memory',
  difficulty: 'Easy',
  players: 'Both',
  thumbnail,
  tags: [
    'memory',
    'pairs',
    '2 players',
    'matching',
    'easy',
    'two players',
    'two-player',
    'multiplayer',
  ],
  rating: 4.3,
  plays: 93_000,
  featured: false,
  engine: 'React',
  estimatedTime: '1-3 min',
  status: 'released',
  rulesVersion: 1,
  modes: { classic, deluxe },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
