import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'clean-plate',
    name: 'Clean Plate',
    description: 'Find every pair in a game of Memory Cards.',
    over: 'best',
    goal: 1,
    measure: ({ outcome }) => Number(outcome === 'win'),
  },
  {
    id: 'never-forgets',
    name: 'Never Forgets a Face',
    description: 'Clear Memory Cards Classic in 14 moves or fewer.',
    mode: 'classic',
    over: 'best',
    goal: 1,
    measure: ({ feats }) => Number((feats.moves ?? Infinity) <= 14),
  },
  {
    id: 'five-course-meal',
    name: 'Five-Course Meal',
    description: 'Find five pairs in a row in Memory Cards Deluxe.',
    mode: 'deluxe',
    over: 'best',
    goal: 5,
    measure: ({ feats }) => feats.streak ?? 0,
  },
  {
    id: 'banquet',
    name: 'Grand Banquet',
    description: 'Clear the 6×6 board of Memory Cards Deluxe against the clock.',
    mode: 'deluxe',
    over: 'best',
    goal: 1,
    measure: ({ outcome }, { board, play }) =>
      Number(outcome === 'win' && board === '6x6' && play === 'timed'),
  },
];

export default achievements;
