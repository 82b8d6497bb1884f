import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  dots: { label: 'Dots', one: 'Eat a dot', many: 'Eat # dots', usual: 60 },
  ghosts: {
    label: 'Ghosts',
    one: 'Catch a ghost',
    many: 'Catch # ghosts',
    usual: 2,
    only: 'deluxe',
  },
  fruit: { label: 'Fruit', one: 'Eat a fruit', many: 'Eat # fruit', usual: 1, only: 'deluxe' },
};

export default feats;
