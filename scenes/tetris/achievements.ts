import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'four-on-the-floor',
    name: 'Four on the Floor',
    description: 'Clear four rows at once in Tetris.',
    over: 'best',
    goal: 1,
    measure: ({ feats }) => feats.quads ?? 0,
  },
  {
    id: 'twist-of-lime',
    name: 'Twist of Lime',
    description: 'Clear two or more rows with a full T-spin in Tetris.',
    over: 'best',
    goal: 1,
    measure: ({ feats }) => feats.spinDoubles ?? 0,
  },
  {
    id: 'master-tiler',
    name: 'Master Tiler',
    description: 'Clear 100 rows in one game of Tetris.',
    over: 'best',
    goal: 100,
    measure: ({ feats }) => feats.lines ?? 0,
  },
];

export default achievements;
