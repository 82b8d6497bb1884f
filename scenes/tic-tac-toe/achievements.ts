import type { Achievement } from '../kit/contract/achievement';

const achievements: Achievement[] = [
  {
    id: 'line-in-the-sand',
    name: 'Line in the Sand',
    description: 'Win a round of Tic Tac Toe.',
    over: 'best',
    goal: 1,
    measure: ({ feats }) => feats.wins ?? 0,
  },
  {
    id: 'beachcomber',
    name: 'Beachcomber',
    description: 'Win 20 rounds of Tic Tac Toe, over all your games.',
    over: 'total',
    goal: 20,
    measure: ({ feats }) => feats.wins ?? 0,
  },
  {
    id: 'turn-the-tide',
    name: 'Turn the Tide',
    description: 'Beat the Medium opponent in Tic Tac Toe Deluxe.',
    mode: 'deluxe',
    over: 'best',
    goal: 1,
    measure: ({ outcome }, { opponent }) => Number(opponent === 'medium' && outcome === 'win'),
  },
  {
    id: 'sea-wall',
    name: 'Sea Wall',
    description: 'Draw a whole series with the Unbeatable opponent in Tic Tac Toe Deluxe.',
    mode: 'deluxe',
    over: 'best',
    goal: 1,
    measure: ({ outcome }, { opponent, match }) =>
      Number(opponent === 'unbeatable' && match === 'series' && outcome === 'draw'),
  },
];

export default achievements;
