import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'clean',
    name: 'Not a Scratch',
    description: 'Score 360 in Classic Car Racing: a minute on the road.',
    mode: 'classic',
    over: 'best',
    goal: 360,
    measure: ({ score }) => score,
  },
  {
    id: 'overtaker',
    name: 'Rush Hour Fox',
    description: 'Overtake 1,000 cars in all in Car Racing.',
    over: 'total',
    goal: 1000,
    measure: ({ feats }) => feats.overtakes ?? 0,
  },
  {
    id: 'whisker',
    name: 'By a Whisker',
    description: 'Make 10 near misses in one Deluxe drive in Car Racing.',
    mode: 'deluxe',
    over: 'best',
    goal: 10,
    measure: ({ feats }) => feats.nearMisses ?? 0,
  },
  {
    id: 'cans',
    name: 'Fill It Up',
    description: 'Pick up 12 fuel cans in one Deluxe drive in Car Racing.',
    mode: 'deluxe',
    over: 'best',
    goal: 12,
    measure: ({ feats }) => feats.cans ?? 0,
  },
];

export default achievements;
