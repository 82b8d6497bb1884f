import type { ResultSpec } from '../kit/contract/result';
import { fit } from '../kit/stage/thumbnail';
import type { BeachSprite } from './art';
import type { TicTacToeTuning } from './tuning';

const result: ResultSpec<TicTacToeTuning, BeachSprite> = {
  // A single round needs no tally.
  figures: ({ feats: { wins = 0, draws = 0, losses = 0 } }) =>
    wins + draws + losses < 2
      ? []
      : [
          { label: 'Won', value: wins },
          { label: 'Drawn', value: draws },
          { label: 'Lost', value: losses },
        ],
  backdrop: (tuning) => tuning.seaColor,
  portrait({ art, result, isGlad }) {
    const [cross, ring] =
      result.outcome === 'draw'
        ? (['calm', 'calm'] as const)
        : isGlad
          ? (['glad', 'sad'] as const)
          : (['sad', 'glad'] as const);
    return fit(art[`O-${ring}`], 148, 56, 96, 12) + fit(art[`X-${cross}`], 82, 118, 160, -10);
  },
};

export default result;
