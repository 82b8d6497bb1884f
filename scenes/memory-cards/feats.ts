import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  pairs: { label: 'Pairs', one: 'Find a pair', many: 'Find # pairs', usual: 6 },
  streak: { label: 'Streak', one: 'Find a pair', many: 'Find # pairs in a row', usual: 2 },
};

export default feats;
