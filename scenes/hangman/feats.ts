import type { Feats } from '../kit/levels/goal';

const feats: Feats = {
  words: { label: 'Words', one: 'Solve a word', many: 'Solve # words', usual: 3 },
  flawless: {
    label: 'Flawless',
    one: 'Solve a word without a miss',
    many: 'Solve # words without a miss',
    usual: 1,
  },
};

export default feats;
