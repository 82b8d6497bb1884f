import { boardActions } from '../kit/contract/board-controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import deluxeThumbnail from './thumbnail.deluxe.svg';
import thumbnail from './thumbnail.svg';

const classic: ModeEntry = {
  summary: 'Against a careless computer.',
  objective:
    'You are X and go first. Get three in a row, across, down or diagonally, before O does.',
  controls: {
    actions: boardActions('Place a mark'),
    axes: ['x', 'y'],
    touch: [{ gesture: 'Tap a square', does: 'Place a mark' }],
  },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
  turnBased: true,
};

const deluxe: ModeEntry = {
  ...classic,
  summary: 'A sharper computer, or two players.',
  thumbnail: deluxeThumbnail,
  objective: 'Get three in a row against a sharper computer, or take turns with a friend.',
  twoPlayerObjective:
    'Take turns with your friend. The first to get three in a row wins the round.',
  options: [
    {
      id: 'opponent',
      label: 'Opponent',
      default: 'medium',
      choices: [
        { value: 'medium', label: 'Medium' },
        { value: 'unbeatable', label: 'Unbeatable' },
        { value: 'friend', label: 'Two players', twoPlayer: true },
      ],
    },
    {
      id: 'match',
      label: 'Match',
      default: 'single',
      choices: [
        { value: 'single', label: 'One round' },
        { value: 'series', label: 'Series' },
      ],
    },
  ],
};

const game: GameEntry = {
  id: 'tic-tac-toe',
  title: 'Tic Tac Toe',
  description: 'Starfish or swim rings: three in a row.',
  category: 'Board & Puzzle',
  difficulty: 'Easy',
  players: 'Both',
  thumbnail,
  tags: [
    'classic',
    'strategy',
    '2 players',
    'noughts and crosses',
    'easy',
    'tic-tac-toe',
    'tictactoe',
    'two players',
    'two-player',
    'multiplayer',
  ],
  rating: 4.5,
  plays: 196_000,
  featured: true,
  engine: 'React',
  estimatedTime: '1-2 min',
  status: 'released',
  rulesVersion: 1,
  modes: { classic, deluxe },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
