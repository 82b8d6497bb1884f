import { directionActions } from '../kit/contract/controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import deluxeThumbnail from './thumbnail.deluxe.svg';
import thumbnail from './thumbnail.svg';

const classic: ModeEntry = {
  summary: 'One wall, one ball.',
  objective: 'Break every brick without dropping the ball. Where it meets the paddle aims it.',
  controls: {
    actions: [
      ...directionActions('Move', ['left', 'right'], 'x'),
      { id: 'launch', label: 'Launch', keys: ['Space', 'ArrowUp', 'KeyW'], pad: 'a' },
    ],
    axes: ['x'],
    touch: [
      { gesture: 'Drag', does: 'Move' },
      { gesture: 'Lift or tap', does: 'Launch' },
    ],
  },
  prompt: { keys: 'Line up, then launch', touch: 'Drag to line up, lift to launch' },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
};

const deluxe: ModeEntry = {
  ...classic,
  summary: 'Three lives and power-ups.',
  thumbnail: deluxeThumbnail,
  objective:
    'Clear ten walls with three lives. Riveted bricks take more hits, and capsules give extra balls, width or a laser.',
};

const game: GameEntry = {
  id: 'brick-breaker',
  title: 'Brick Breaker',
  description: 'Angle each bounce and break the wall.',
  category: 'Arcade & Action',
  difficulty: 'Medium',
  players: 'Single',
  thumbnail,
  tags: ['paddle', 'aim', 'classic', 'ball', 'arcade', 'breakout', 'levels'],
  rating: 4.3,
  plays: 147_000,
  featured: false,
  engine: 'React',
  estimatedTime: '1-6 min',
  status: 'released',
  rulesVersion: 1,
  modes: { classic, deluxe },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
