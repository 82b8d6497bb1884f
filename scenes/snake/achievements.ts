import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'long-lunch',
    name: 'Long Lunch',
    description: 'Eat 20 fruit in one game of Snake.',
    over: 'best',
    goal: 20,
    measure: ({ feats }) => feats.fruit ?? 0,
  },
  {
    id: 'orchard',
    name: 'Orchard Raider',
    description: 'Eat 250 fruit in Snake, over all your games.',
    over: 'total',
    goal: 250,
    measure: ({ feats }) => feats.fruit ?? 0,
  },
  {
    id: 'star-fruit',
    name: 'Star Gazer',
    description: 'Catch 5 star fruit in one game of Deluxe Snake.',
    mode: 'deluxe',
    over: 'best',
    goal: 5,
    measure: ({ feats }) => feats.bonus ?? 0,
  },
  {
    id: 'gardens',
    name: 'Head Gardener',
    description: 'Clear five gardens in one game of Deluxe Snake.',
    mode: 'deluxe',
    over: 'best',
    goal: 5,
    measure: ({ feats }) => feats.levels ?? 0,
  },
];

export default achievements;
