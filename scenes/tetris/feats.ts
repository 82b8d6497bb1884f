import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  lines: { label: 'Lines', one: 'Clear a line', many: 'Clear # lines', usual: 6 },
  quads: {
    label: 'Quads',
    one: 'Clear four lines at once',
    many: 'Clear four lines at once # times',
    usual: 1,
  },
};

export default feats;
