import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'high-and-dry',
    name: 'High and Dry',
    description: 'Solve five words in a row in Hangman.',
    over: 'best',
    goal: 5,
    measure: ({ feats }) => feats.words ?? 0,
  },
  {
    id: 'letter-perfect',
    name: 'Letter Perfect',
    description: 'Solve a word in Hangman without popping a balloon.',
    over: 'best',
    goal: 1,
    measure: ({ feats }) => feats.flawless ?? 0,
  },
  {
    id: 'walking-dictionary',
    name: 'Walking Dictionary',
    description: 'Solve 100 words in Hangman, over all your games.',
    over: 'total',
    goal: 100,
    measure: ({ feats }) => feats.words ?? 0,
  },
];

export default achievements;
