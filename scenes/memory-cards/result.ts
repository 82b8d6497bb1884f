import type { ResultSpec } from '../kit/contract/result';
import { pairsOf } from '../kit/levels/deck';
import { put } from '../kit/stage/thumbnail';
import type { MemorySprite } from './art';
import { deckCard } from './deck-picture';
import { SNACK_ART } from './snack-art';
import type { MemoryTuning } from './tuning';

const result: ResultSpec<MemoryTuning, MemorySprite> = {
  figures: ({ feats }) => [
    { label: 'Pairs', value: feats.pairs ?? 0 },
    { label: 'Streak', value: feats.streak },
    { label: 'Moves', value: feats.moves },
  ],
  backdrop: (tuning) => tuning.clothColor,
  portrait({ art, tuning, levels, isGlad }) {
    const [pair] = pairsOf(levels);
    const [x, y] = SNACK_ART.cupcake.face;
    const card = pair
      ? put(deckCard(art, tuning, pair, 0, isGlad), 0, 0)
      : put(isGlad ? art['won-0'] : art.front, 0, 0) +
        put(art.cupcake, 0, -2) +
        (art.cupcake.isOwn ? '' : put(isGlad ? art.glad : art.oops, x, y - 2));
    return `${put(art.back, 70, 92, { angle: -14 })}<g transform="translate(118 108) rotate(8) scale(1.2)">${card}</g>`;
  },
};

export default result;
