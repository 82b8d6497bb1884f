import { directionActions } from '../kit/contract/controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import deluxeThumbnail from './thumbnail.deluxe.svg';
import thumbnail from './thumbnail.svg';

const classic: ModeEntry = {
  summary: 'One unarmed wave.',
  objective:
    'Shoot every alien before one reaches the line. They drop at each edge, so trim the outer columns first.',
  controls: {
    actions: [
      ...directionActions('Move', ['left', 'right'], 'x'),
      { id: 'fire', label: 'Fire', keys: ['Space', 'ArrowUp', 'KeyW'], pad: 'a' },
    ],
    axes: ['x'],
    touch: [
      { gesture: 'Drag', does: 'Move' },
      { gesture: 'Hold Fire, a second finger or the mouse button', does: 'Fire' },
    ],
    buttons: [{ action: 'fire', icon: 'fire' }],
  },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
};

const deluxe: ModeEntry = {
  ...classic,
  summary: 'Endless waves that shoot back.',
  thumbnail: deluxeThumbnail,
  objective:
    'Hold off wave after wave with three lives. The front rank shoots back, shields crumble, and the saucer pays a bounty.',
};

const game: GameEntry = {
  id: 'space-invaders',
  title: 'Space Invaders',
  description: 'Keep fifty aliens off your moon base.',
  category: 'Arcade & Action',
  difficulty: 'Medium',
  players: 'Single',
  thumbnail,
  tags: ['shooter', 'space', 'retro', 'aliens', 'arcade'],
  rating: 4.6,
  plays: 203_000,
  featured: true,
  engine: 'React',
  estimatedTime: '30 s-4 min',
  status: 'released',
  rulesVersion: 1,
  modes: { classic, deluxe },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
