import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  pipes: { label: 'Pipes', one: 'Pass a pipe', many: 'Pass # pipes', usual: 6 },
  fish: { label: 'Fish', one: 'Catch a fish', many: 'Catch # fish', usual: 3, only: 'deluxe' },
  bursts: {
    label: 'Bursts',
    one: 'Ram a pipe in a bubble',
    many: 'Ram # pipes in bubbles',
    only: 'deluxe',
  },
};

export default feats;
