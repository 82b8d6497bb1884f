import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  bricks: { label: 'Bricks', one: 'Break a brick', many: 'Break # bricks' },
  streak: {
    label: 'Streak',
    one: 'Break a brick',
    many: 'Break # bricks with one return',
    usual: 3,
  },
};

export default feats;
