import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'demolition',
    name: 'Demolition Day',
    description: 'Clear the wall in Brick Breaker.',
    over: 'total',
    goal: 1,
    measure: ({ outcome }) => Number(outcome === 'win'),
  },
  {
    id: 'attic',
    name: 'Loose in the Attic',
    description: 'Break 6 bricks between two touches of the paddle in Brick Breaker.',
    over: 'best',
    goal: 6,
    measure: ({ feats }) => feats.streak ?? 0,
  },
];

export default achievements;
