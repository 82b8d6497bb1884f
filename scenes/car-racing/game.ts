import { directionActions } from '../kit/contract/controls';
import type { GameEntry, ModeEntry } from '../kit/contract/entry';
import deluxeThumbnail from './thumbnail.deluxe.svg';
import thumbnail from './thumbnail.svg';

const steering = directionActions('Steer', ['left', 'right']);
const tapOrSwipe = { gesture: 'Tap a side, or swipe', does: 'Change lane' };

const classic: ModeEntry = {
  summary: 'Four lanes, ever faster.',
  objective: 'Weave through the traffic for as long as you can. There is always a way through.',
  controls: { actions: steering, touch: [tapOrSwipe] },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'higher' },
};

const deluxe: ModeEntry = {
  summary: 'Throttle, fuel and swerving cars.',
  thumbnail: deluxeThumbnail,
  objective:
    'Speed scores. Pick up fuel, watch for cars that signal, and swerve late for a near-miss bonus.',
  controls: {
    actions: [
      ...steering,
      {
        id: 'throttle',
        label: 'Throttle',
        keys: ['ArrowUp', 'KeyW'],
        pad: 'a',
        mouse: 'right',
        opposite: 'brake',
      },
      {
        id: 'brake',
        label: 'Brake',
        keys: ['ArrowDown', 'KeyS'],
        pad: 'b',
        mouse: 'middle',
        opposite: 'throttle',
      },
    ],
    touch: [tapOrSwipe, { gesture: 'Hold a button', does: 'Throttle or brake' }],
    buttons: [
      { action: 'brake', icon: 'down' },
      { action: 'throttle', icon: 'up' },
    ],
  },
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
};

const game: GameEntry = {
  id: 'car-racing',
  title: 'Car Racing',
  description: 'Weave a fox’s roadster through traffic.',
  category: 'Arcade & Action',
  difficulty: 'Medium',
  players: 'Single',
  thumbnail,
  tags: ['driving', 'dodge', 'endless', 'speed', 'arcade', 'race'],
  rating: 4.1,
  plays: 163_000,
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
