import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'shutout',
    name: 'Frozen Out',
    description: 'Win a match of Pong without losing a point.',
    over: 'total',
    goal: 1,
    measure: ({ outcome, feats }) => Number(outcome === 'win' && !feats.conceded),
  },
  {
    id: 'rally',
    name: 'Snowball Effect',
    description: 'Keep a rally going for 20 hits in Pong.',
    over: 'best',
    goal: 20,
    measure: ({ feats }) => feats.rally ?? 0,
  },
  {
    id: 'hard',
    name: 'Outfoxed',
    description: 'Beat the Hard opponent in Pong Deluxe.',
    mode: 'deluxe',
    over: 'total',
    goal: 1,
    measure: ({ outcome }, { opponent }) => Number(outcome === 'win' && opponent === 'hard'),
  },
];

export default achievements;
