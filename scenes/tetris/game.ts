import { directionActions } from '../kit/contract/controls';
import type { Choice, GameEntry, ModeEntry } from '../kit/contract/entry';
import thumbnail from './thumbnail.svg';

const times = (...list: number[]): Choice[] =>
  list.map((ms) => ({ value: String(ms), label: ms ? `${ms} ms` : 'Instant' }));

const classic: ModeEntry = {
  summary: 'Clear rows, ever faster.',
  objective:
    'Fill rows to clear them, and keep the stack below the line. Four rows at once, T-spins and combos score the most.',
  controls: {
    actions: [
      ...directionActions('Move', ['left', 'right']),
      { id: 'rotateRight', label: 'Rotate right', keys: ['KeyX', 'ArrowUp', 'KeyW'], pad: 'a' },
      { id: 'rotateLeft', label: 'Rotate left', keys: ['KeyZ'], pad: 'b' },
      { id: 'down', label: 'Soft drop', keys: ['ArrowDown', 'KeyS'], pad: 'down' },
      { id: 'drop', label: 'Hard drop', keys: ['Space'], pad: 'y' },
      { id: 'hold', label: 'Hold', keys: ['KeyC'], pad: 'lb' },
      // Last, so that a player who had already bound V to something else keeps it.
      { id: 'rotateHalf', label: 'Half turn', keys: ['KeyV'], pad: 'x' },
    ],
    touch: [
      { gesture: 'Drag, tap, flick down', does: 'Move, rotate, drop' },
      { gesture: 'Drag down slowly', does: 'Soft drop' },
      { gesture: 'Flick up, or tap Hold', does: 'Hold' },
    ],
    buttons: [
      { action: 'left', icon: 'left' },
      { action: 'down', icon: 'down' },
      { action: 'right', icon: 'right' },
      { action: 'hold', icon: 'swap', place: 'up' },
      { action: 'rotateHalf', icon: 'rotate-half' },
      { action: 'drop', icon: 'drop' },
      { action: 'rotateLeft', icon: 'rotate-left' },
      { action: 'rotateRight', icon: 'rotate-right' },
    ],
  },
  options: [
    {
      id: 'level',
      label: 'Start level',
      choices: ['1', '5', '10', '15'].map((value) => ({ value, label: value })),
      default: '1',
    },
    {
      id: 'das',
      label: 'Repeat delay (DAS)',
      choices: times(67, 83, 100, 117, 133, 167, 217, 300),
      default: '167',
      comfort: true,
    },
    {
      id: 'arr',
      label: 'Repeat rate (ARR)',
      choices: times(0, 17, 33, 50, 83),
      default: '33',
      comfort: true,
    },
    {
      id: 'sdf',
      label: 'Soft drop (SDF)',
      choices: [
        { value: '5', label: '5×' },
        { value: '10', label: '10×' },
        { value: 'standard', label: 'Standard' },
        { value: '40', label: '40×' },
        { value: 'instant', label: 'Instant' },
      ],
      default: 'standard',
      comfort: true,
    },
  ],
  tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
};

const game: GameEntry = {
  id: 'tetris',
  title: 'Tetris',
  description: 'Turn falling tiles into full rows.',
  category: 'Arcade & Action',
  difficulty: 'Hard',
  players: 'Single',
  thumbnail,
  tags: ['blocks', 'puzzle', 'speed', 'endless', 'arcade', 'sprint', 'ultra'],
  rating: 4.8,
  plays: 245_000,
  featured: true,
  engine: 'React',
  estimatedTime: '3-10 min',
  status: 'coming-soon',
  rulesVersion: 1,
  modes: { classic },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
};

export default game;
