import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'demolition',
    name: 'Demolition Day',
    description: 'Clear the wall in Brick Breaker Classic.',
    mode: 'classic',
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
  {
    id: 'levels',
    name: 'Halfway House',
    description: 'Clear 5 levels in one run of Brick Breaker Deluxe.',
    mode: 'deluxe',
    over: 'best',
    goal: 5,
    measure: ({ feats }) => feats.levels ?? 0,
  },
  {
    id: 'crown',
    name: 'Not a Brick Left',
    description: 'Clear all ten levels of Brick Breaker Deluxe.',
    mode: 'deluxe',
    over: 'total',
    goal: 1,
    measure: ({ outcome }) => Number(outcome === 'win'),
  },
];

export default achievements;
