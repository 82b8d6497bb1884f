import type { WordList, WordSpec } from '../kit/levels/spec';
import released from './released-words.json';
import file from './words.json';

// A model chose the released words and their clues, starting from @nkzw/safe-word-list (MIT,
// copyright 2022 Christoph Nakazawa), which holds about 400 of them.
const levels: WordSpec = {
  kind: 'words',
  modes: ['classic'],
  file,
  released: { deal: released.deal as WordList['deal'], words: released.words },
};

export default levels;
