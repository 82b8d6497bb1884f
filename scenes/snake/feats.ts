import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  fruit: { label: 'Fruit', one: 'Eat a fruit', many: 'Eat # fruit' },
  bonus: { label: 'Bonuses', one: 'Eat a bonus', many: 'Eat # bonuses', usual: 1, only: 'deluxe' },
};

export default feats;
