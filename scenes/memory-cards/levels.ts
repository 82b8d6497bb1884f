import { readPairs } from '../kit/levels/deck';
import type { DeckSpec } from '../kit/levels/spec';
import file from './deck.json';
import { deckPoster } from './deck-picture';
import { layoutOf } from './layout';
import released from './released-deck.json';
import type { MemoryTuning } from './tuning';

const levels: DeckSpec = {
  kind: 'deck',
  modes: ['classic', 'deluxe'],
  file,
  released: { pairs: released.pairs },
  // A new level is won by clearing the board, since a deck may be too small for any other goal.
  starter: {},
  read: readPairs,
  room: (tuning, options) => layoutOf(tuning as MemoryTuning, options).pairs,
  draw: (pairs, art, tuning) => deckPoster(pairs, art, tuning as MemoryTuning),
};

export default levels;
