const BASE = {
  category: 'Arcade & Action',
  difficulty: 'Easy',
  players: 'Single',
  thumbnail: '/art.svg',
  modes: { classic: {} },
  tags: [],
  featured: false,
  engine: 'React',
  estimatedTime: '2-5 min',
  status: 'released',
};

const game = (title, rest) => ({ ...BASE, id: title.toLowerCase(), title, ...rest });

/** A stand-in catalogue in which every sort gives a different order. */
export const GAMES = [
  game('Dune', { description: 'Race (fast) over 100% sand.', rating: 4.8, plays: 70_000 }),
  game('Apple', {
    description: 'Stack the fruit.',
    category: 'Brain & Memory',
    featured: true,
    status: 'coming-soon',
    rating: 4.5,
    plays: 2_000_000,
  }),
  game('Comet', {
    description: 'Dodge the rocks.',
    difficulty: 'Hard',
    players: 'Both',
    modes: {
      classic: {},
      deluxe: { options: [{ id: 'rival', choices: [{ value: 'friend', twoPlayer: true }] }] },
    },
    tags: ['space', 'retro', 'quick', 'Zodiac'],
    featured: true,
    rating: 4,
    plays: 15_420,
  }),
  game('Badger', {
    description: 'Dig for space.',
    category: 'Board & Puzzle',
    rating: 3.9,
    plays: 900,
  }),
];

export const findGame = (id) => GAMES.find((entry) => entry.id === id);
