import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'clear',
    name: 'Not on My Moon',
    description: 'Shoot down the whole fleet in Space Invaders Classic.',
    mode: 'classic',
    over: 'total',
    goal: 1,
    measure: ({ outcome }) => Number(outcome === 'win'),
  },
  {
    id: 'streak',
    name: 'Lunar Marksman',
    description: 'Hit with 20 shots in a row in Space Invaders.',
    over: 'best',
    goal: 20,
    measure: ({ feats }) => feats.streak ?? 0,
  },
  {
    id: 'waves',
    name: 'Wave Goodbye',
    description: 'Clear 4 waves in one run of Space Invaders Deluxe.',
    mode: 'deluxe',
    over: 'best',
    goal: 4,
    measure: ({ feats }) => feats.waves ?? 0,
  },
  {
    id: 'saucers',
    name: 'Broken Crockery',
    description: 'Shoot down 10 saucers in Space Invaders Deluxe.',
    mode: 'deluxe',
    over: 'total',
    goal: 10,
    measure: ({ feats }) => feats.saucers ?? 0,
  },
];

export default achievements;
