import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  rally: { label: 'Rally', one: 'Return the ball', many: 'Keep up a rally of #', usual: 6 },
  score: { label: 'Score', many: 'Score #', usual: 3 },
};

export default feats;
