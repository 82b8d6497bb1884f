import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  aliens: { label: 'Aliens', one: 'Shoot an alien', many: 'Shoot # aliens' },
  waves: { label: 'Waves', one: 'Clear the wave', many: 'Clear # waves', usual: 1 },
  streak: { label: 'Streak', one: 'Hit with a shot', many: 'Hit with # shots in a row' },
  saucers: {
    label: 'Saucers',
    one: 'Shoot a saucer',
    many: 'Shoot # saucers',
    usual: 1,
    only: 'deluxe',
  },
  jellies: { label: 'Jellies', one: 'Shoot a jelly', many: 'Shoot # jellies', usual: 3 },
};

export default feats;
