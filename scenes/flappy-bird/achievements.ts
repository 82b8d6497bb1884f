import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'fledgling',
    name: 'Out of the Burrow',
    description: 'Pass 10 pipes in one Classic flight in Flappy Bird.',
    mode: 'classic',
    over: 'best',
    goal: 10,
    measure: ({ feats }) => feats.pipes ?? 0,
  },
  {
    id: 'migration',
    name: 'Long Migration',
    description: 'Pass 250 pipes in all in Flappy Bird.',
    over: 'total',
    goal: 250,
    measure: ({ feats }) => feats.pipes ?? 0,
  },
  {
    id: 'beakful',
    name: 'A Full Beak',
    description: 'Catch 8 fish in one Deluxe flight in Flappy Bird.',
    mode: 'deluxe',
    over: 'best',
    goal: 8,
    measure: ({ feats }) => feats.fish ?? 0,
  },
  {
    id: 'gold',
    name: 'Golden Puffin',
    description: 'Win all three medals in one Deluxe flight in Flappy Bird.',
    mode: 'deluxe',
    over: 'best',
    goal: 3,
    measure: ({ feats }) => feats.medals ?? 0,
  },
];

export default achievements;
