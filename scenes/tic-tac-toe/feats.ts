import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  wins: { label: 'Wins', one: 'Win a round', many: 'Win # rounds', usual: 1 },
  draws: { label: 'Draws', one: 'Draw a round', many: 'Draw # rounds', usual: 1 },
};

export default feats;
