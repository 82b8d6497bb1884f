// The catalogue entry. Every page loads it, so it must stay small and free of Phaser.
import { directionActions } from '../../../scenes/kit/contract/controls';
import type { GameEntry } from '../../../scenes/kit/contract/entry';
import thumbnail from './thumbnail.svg';

export default {
  id: 'new-game',
  title: 'New Game',
  description: 'Stars are falling on the hills. Catch them in a pot before they hit the grass.',
  category: 'Arcade & Action',
  difficulty: 'Easy',
  players: 'Single',
  thumbnail,
  tags: ['catch', 'reflex'],
  featured: false,
  engine: 'React',
  estimatedTime: '1-2 min',
  status: 'released',
  rulesVersion: 1,
  modes: {
    classic: {
      objective: 'Catch the stars. Each one falls faster than the last, and a miss costs a life.',
      controls: {
        actions: directionActions('Move', ['left', 'right'], 'x'),
        axes: ['x'],
        touch: [{ gesture: 'Drag', does: 'Move' }],
      },
      tieBreak: { label: 'Time', unit: 'ticks', better: 'lower' },
    },
  },
  load: () => import('./playable'),
  loadBot: () => import('./bot'),
} satisfies GameEntry;
