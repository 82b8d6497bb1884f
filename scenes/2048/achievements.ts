import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'sweet-tooth',
    name: 'Sweet Tooth',
    description: 'Make a 512 tile in 2048.',
    over: 'best',
    goal: 512,
    measure: ({ feats }) => feats.topTile ?? 0,
  },
  {
    id: 'royal-jelly',
    name: 'Royal Jelly',
    description: 'Make the 2048 tile.',
    over: 'best',
    goal: 2048,
    measure: ({ feats }) => feats.topTile ?? 0,
  },
  {
    id: 'confectioner',
    name: 'Confectioner',
    description: 'Join 5,000 pairs of tiles in 2048, over all your games.',
    over: 'total',
    goal: 5000,
    measure: ({ feats }) => feats.merges ?? 0,
  },
];

export default achievements;
