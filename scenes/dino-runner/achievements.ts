import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'stampede',
    name: 'One-Dino Stampede',
    description: 'Score 400 in Classic Dino Runner.',
    mode: 'classic',
    over: 'best',
    goal: 400,
    measure: ({ score }) => score,
  },
  {
    id: 'hurdler',
    name: 'Jurassic Hurdler',
    description: 'Pass 300 obstacles in all in Dino Runner.',
    over: 'total',
    goal: 300,
    measure: ({ feats }) => feats.obstacles ?? 0,
  },
  {
    id: 'sunrise',
    name: 'Not Extinct Yet',
    description: 'Run through a whole night in Deluxe Dino Runner.',
    mode: 'deluxe',
    over: 'best',
    goal: 1,
    measure: ({ feats }) => feats.nights ?? 0,
  },
  {
    id: 'limbo',
    name: 'Limbo Lizard',
    description: 'Duck under 15 flocks in all in Deluxe Dino Runner.',
    mode: 'deluxe',
    over: 'total',
    goal: 15,
    measure: ({ feats }) => feats.flocks ?? 0,
  },
];

export default achievements;
