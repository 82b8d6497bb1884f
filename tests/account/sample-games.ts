const BASE = {
  description: '',
  category: 'Arcade & Action',
  difficulty: 'Easy',
  players: 'Single',
  thumbnail: '/art.svg',
  tags: [],
  rating: 4,
  plays: 1,
  featured: false,
  status: 'released',
};
const TIME = { label: 'Time', unit: 'ticks', better: 'lower' };
const choices = (...values) => values.map((value) => ({ value, label: value.toUpperCase() }));

export const COMET = {
  ...BASE,
  id: 'comet',
  title: 'Comet',
  modes: {
    classic: { tieBreak: TIME },
    deluxe: {
      tieBreak: { label: 'Lives', unit: 'count', better: 'higher' },
      options: [
        { id: 'size', label: 'Size', choices: choices('s', 'l'), default: 's' },
        {
          id: 'repeat',
          label: 'Repeat',
          choices: choices('on', 'off'),
          default: 'on',
          comfort: true,
        },
      ],
    },
  },
};

/** A stand-in catalogue, so that these tests do not change when a game's rules do. */
export const GAMES = [
  COMET,
  ...['Dune', 'Elm', 'Fern', 'Gale', 'Haze', 'Iris'].map((title) => ({
    ...BASE,
    id: title.toLowerCase(),
    title,
    status: title === 'Iris' ? 'coming-soon' : 'released',
    modes: { classic: { tieBreak: TIME } },
  })),
];

export const findGame = (id) => GAMES.find((game) => game.id === id);
