import type { Achievement } from '../kit/contract/achievement';
import { TICKS_PER_SECOND } from '../kit/run/time';

const achievements: Achievement[] = [
  {
    id: 'crumbs',
    name: 'Crumb Collector',
    description: 'Eat 1,000 dots in Pacman, over all your games.',
    over: 'total',
    goal: 1000,
    measure: ({ feats }) => feats.dots ?? 0,
  },
  {
    id: 'quick-sweep',
    name: 'Quick Whiskers',
    description: 'Clear the Classic Pacman maze in under 55 seconds.',
    mode: 'classic',
    over: 'best',
    goal: 1,
    measure: ({ outcome, ticks }) => Number(outcome === 'win' && ticks < 55 * TICKS_PER_SECOND),
  },
  {
    id: 'four-ghosts',
    name: 'Lamplighter',
    description: 'Catch all four ghosts on one lantern in Deluxe Pacman.',
    mode: 'deluxe',
    over: 'best',
    goal: 4,
    measure: ({ feats }) => feats.streak ?? 0,
  },
  {
    id: 'three-levels',
    name: 'Cellar Dweller',
    description: 'Clear three levels in one game of Deluxe Pacman.',
    mode: 'deluxe',
    over: 'best',
    goal: 3,
    measure: ({ feats }) => feats.levels ?? 0,
  },
];

export default achievements;
