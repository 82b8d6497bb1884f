import { directionActions, type ActionSpec, type Controls } from '../kit/contract/controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import deluxeThumbnail from './thumbnail.deluxe.svg';
import thumbnail from './thumbnail.svg';

const controls: Controls = {
  actions: [
    ...directionActions('Move', ['up', 'down'], 'y'),
    { id: 'serve', label: 'Serve at once', keys: ['Space'], pad: 'a' },
  ],
  axes: ['y'],
  touch: [{ gesture: 'Drag up and down', does: 'Move' }],
};

function seat(player: 1 | 2, releases: string, up: string, down: string): ActionSpec[] {
  const group = `Player ${player}`;
  return (['up', 'down'] as const).map((pad) => ({
    id: `${pad}${player}`,
    label: `${group} ${pad}`,
    keys: [pad === 'up' ? up : down],
    group,
    pad,
    player,
    releases,
    opposite: `${pad === 'up' ? 'down' : 'up'}${player}`,
  }));
}

const classic: ModeEntry = {
  summary: 'First to 5.',
  objective:
    'Be first to 5 points. Hit with the end of your paddle for an angle that outruns the fox.',
  controls,
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
};

const deluxe: ModeEntry = {
  ...classic,
  summary: 'Curling shots, or two players.',
  thumbnail: deluxeThumbnail,
  objective:
    'Be first to 7 points. The fox now reads straight shots, so move as you hit to curl them.',
  twoPlayerObjective: 'Be first to 7 points against your friend. Move as you hit to curl the ball.',
  twoPlayerControls: {
    actions: [...seat(1, 'y', 'KeyW', 'KeyS'), ...seat(2, 'y2', 'ArrowUp', 'ArrowDown')],
    axes: ['y', 'y2'],
    touch: [{ gesture: 'Drag on your own half', does: 'Move' }],
  },
  options: [
    {
      id: 'opponent',
      label: 'Opponent',
      default: 'medium',
      choices: [
        { value: 'easy', label: 'Easy' },
        { value: 'medium', label: 'Medium' },
        { value: 'hard', label: 'Hard' },
        { value: 'friend', label: '2 Players', twoPlayer: true },
      ],
    },
  ],
};

const game: GameEntry = {
  id: 'pong',
  title: 'Pong',
  description: 'Penguin against fox on a frozen pond.',
  category: 'Arcade & Action',
  difficulty: 'Easy',
  players: 'Both',
  thumbnail,
  tags: [
    'paddle',
    '2 players',
    'sports',
    'classic',
    'ball',
    'arcade',
    'easy',
    'two players',
    'two-player',
    'multiplayer',
  ],
  rating: 4.1,
  plays: 121_000,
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
