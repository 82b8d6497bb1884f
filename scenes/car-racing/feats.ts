import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  overtakes: { label: 'Overtakes', one: 'Overtake once', many: 'Overtake # times' },
  nearMisses: {
    label: 'Near misses',
    one: 'Have a near miss',
    many: 'Have # near misses',
    usual: 3,
    only: 'deluxe',
  },
  cans: { label: 'Cans', one: 'Collect a can', many: 'Collect # cans', usual: 2, only: 'deluxe' },
  bumps: { label: 'Bumps', one: 'Bump a car', many: 'Bump # cars', only: 'deluxe' },
};

export default feats;
