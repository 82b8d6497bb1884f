import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  obstacles: { label: 'Obstacles', one: 'Pass an obstacle', many: 'Pass # obstacles' },
  flocks: { label: 'Flocks', one: 'Pass a flock', many: 'Pass # flocks', usual: 3, only: 'deluxe' },
  nights: { label: 'Nights', one: 'Last a night', many: 'Last # nights', usual: 1, only: 'deluxe' },
  eggs: { label: 'Eggs', one: 'Catch an egg', many: 'Catch # eggs', only: 'deluxe' },
};

export default feats;
