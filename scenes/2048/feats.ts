import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  merges: { label: 'Merges', one: 'Merge two tiles', many: 'Make # merges', usual: 50 },
  topTile: {
    label: 'Top tile',
    many: 'Make a tile of # or more',
    usual: 128,
    roundUp: (target) => 1 << (32 - Math.clz32(target - 1)),
  },
};

export default feats;
